#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <vector>

namespace tictactoe {

/// Something to say, in no language yet: a catalogue key and what goes into its {placeholders}.
class Phrase {
 public:
  struct Argument;

  Phrase(const char* key = "");
  Phrase(std::string key);
  /// The key "group.member".
  Phrase(std::string_view group, std::string_view member);

  /// Text that is the same in every language.
  static Phrase verbatim(std::string text);
  /// Text from a user, cut short and with anything unprintable escaped, so that it is safe to show.
  static Phrase excerpt(std::string_view text, std::size_t most_bytes = 24);

  [[nodiscard]] Phrase with(std::string placeholder, Phrase value) const;
  [[nodiscard]] Phrase with(std::string placeholder, long long number) const;

  /// The key, or the text itself when verbatim.
  [[nodiscard]] const std::string& key() const { return key_; }
  [[nodiscard]] bool is_verbatim() const { return verbatim_; }
  [[nodiscard]] const std::vector<Argument>& arguments() const { return arguments_; }

 private:
  std::string key_;
  bool verbatim_ = false;
  std::vector<Argument> arguments_;
};

struct Phrase::Argument {
  std::string placeholder;
  Phrase value;
};

/// Input that cannot be used, and why.
class InputError : public std::exception {
 public:
  explicit InputError(Phrase cause) : cause_(std::move(cause)) {}

  [[nodiscard]] const Phrase& cause() const { return cause_; }
  [[nodiscard]] const char* what() const noexcept override { return cause_.key().c_str(); }

 private:
  Phrase cause_;
};

}  // namespace tictactoe
