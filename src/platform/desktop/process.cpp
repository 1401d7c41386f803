#include <utility>

#include "platform/desktop/system.hpp"

namespace tictactoe {
namespace {

/// Takes a whole arrival at a time, so that in_avail() tells what is waiting. std::cin need not.
class InputBuffer final : public std::streambuf {
  int_type underflow() override {
    arrived_ = read_input();
    setg(arrived_.data(), arrived_.data(), arrived_.data() + arrived_.size());
    return arrived_.empty() ? traits_type::eof() : traits_type::to_int_type(arrived_.front());
  }

  std::string arrived_;
};

class OutputBuffer final : public std::streambuf {
 public:
  explicit OutputBuffer(Output output) : output_(output) {}
  OutputBuffer(const OutputBuffer&) = delete;
  OutputBuffer& operator=(const OutputBuffer&) = delete;
  ~OutputBuffer() override { send(); }

 private:
  static constexpr std::size_t plenty = 8192;

  bool send() { return pending_.empty() || write_output(output_, std::exchange(pending_, {})); }

  int sync() override { return send() ? 0 : -1; }

  std::streamsize xsputn(const char* text, std::streamsize count) override {
    pending_.append(text, static_cast<std::size_t>(count));
    return pending_.size() < plenty || pending_.back() != '\n' || send() ? count : 0;
  }

  int_type overflow(int_type next) override {
    const char byte = traits_type::to_char_type(next);
    return xsputn(&byte, 1) == 1 ? next : traits_type::eof();
  }

  Output output_;
  std::string pending_;
};

}  // namespace

Process::Process(int argc, char** argv)
    : in_buffer_(std::make_unique<InputBuffer>()),
      out_buffer_(std::make_unique<OutputBuffer>(Output::out)),
      errors_buffer_(std::make_unique<OutputBuffer>(Output::errors)),
      arguments(program_arguments(argc, argv)),
      in(in_buffer_.get()),
      out(out_buffer_.get()),
      errors(errors_buffer_.get()) {
  adopt_system_language();
  in.tie(&out);
  errors.tie(&out);
  errors << std::unitbuf;
}

}  // namespace tictactoe
