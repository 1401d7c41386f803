#pragma once

#include <nlohmann/json.hpp>

#include "app/store/save_format.hpp"

namespace tictactoe {

/// A stored text that is damaged, or in a format that a later release introduced.
struct Unusable {
  bool newer = false;
};

/// Checks the version, and that parsing will take little memory. Throws Unusable.
nlohmann::json parse_document(const std::string& text);
/// Throws StorageError sooner than give a text that would be refused.
std::string print_document(nlohmann::json json);
/// Puts `after` in the place of `before`, which was read from `stored`, and keeps the keys that neither has.
nlohmann::json with_unknown_keys(nlohmann::json stored, const nlohmann::json& before,
                                 const nlohmann::json& after);

/// Throws Unusable.
template <class Value>
Value value_of(const nlohmann::json& json) {
  try {
    Value value{};
    read_json(json, value);
    return value;
  } catch (const std::exception&) {
    throw Unusable();
  }
}

template <class Value>
Value read_document(const std::string& text) {
  return value_of<Value>(parse_document(text));
}

/// The text after an edit of its value, or of `otherwise` where there is none. Throws Unusable.
template <class Value>
Storage::Text edit_document(const Storage::Text& text, const Value& otherwise,
                            const std::function<void(Value&)>& edit) {
  nlohmann::json stored = text ? parse_document(*text) : nlohmann::json();
  Value value = text ? value_of<Value>(stored) : otherwise;
  const nlohmann::json before = write_json(value);
  edit(value);
  const nlohmann::json after = write_json(value);
  if (after.is_null()) return std::nullopt;
  if (!text) return print_document(after);
  return after == before ? *text : print_document(with_unknown_keys(std::move(stored), before, after));
}

/// Throws Unusable.
Session read_row(const Storage::Row& row);

}  // namespace tictactoe
