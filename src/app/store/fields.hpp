#pragma once

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include <nlohmann/json.hpp>

#include "tictactoe/app/seats.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe::fields {

// A struct is stored by a table of its fields. Reading throws for a wrong value, and leaves a field whose
// key is missing as it is.

using Json = nlohmann::json;

inline constexpr long long largest_count = 1'000'000'000;
inline constexpr long long latest_time = std::numeric_limits<std::int64_t>::max();

template <class Owner, class Value>
struct Field {
  constexpr Field(const char* json_pointer, Value Owner::*field, long long largest = largest_count)
      : path(json_pointer), member(field), most(largest) {}

  const char* path;
  Value Owner::*member;
  long long most;  ///< A number lies between 0 and this.
};

/// Specialised as a tuple of fields.
template <class Owner>
inline constexpr auto of = nullptr;

template <class Owner, class Visit>
void for_each(Visit visit) {
  std::apply([&](const auto&... field) { (visit(field), ...); }, of<Owner>);
}

template <class Value>
concept Optional = std::is_same_v<Value, std::optional<typename Value::value_type>>;

/// Null stands for a value that is absent.
template <class Value>
Json write(const Value& value, long long most = largest_count) {
  if constexpr (std::is_same_v<Value, bool> || std::is_same_v<Value, std::string>) {
    return value;
  } else if constexpr (std::is_integral_v<Value>) {
    return static_cast<std::uint64_t>(std::clamp<long long>(value, 0, most));
  } else if constexpr (std::is_enum_v<Value>) {
    return name(value);
  } else if constexpr (std::is_same_v<Value, Seat>) {
    return seat_name(value);
  } else if constexpr (std::is_same_v<Value, Rules>) {
    return write_rules(value);
  } else if constexpr (Optional<Value>) {
    return value ? write(*value, most) : Json();
  } else {
    Json object = Json::object();
    for_each<Value>([&](const auto& field) {
      Json part = write(value.*field.member, field.most);
      if (!part.is_null()) object[Json::json_pointer(field.path)] = std::move(part);
    });
    return object;
  }
}

inline void require(bool condition) {
  if (!condition) throw std::invalid_argument("not a stored value");
}

template <class Value>
void read(const Json& json, Value& value, long long most = largest_count) {
  if constexpr (std::is_same_v<Value, bool> || std::is_same_v<Value, std::string>) {
    json.get_to(value);
  } else if constexpr (std::is_integral_v<Value>) {
    require(json.is_number_unsigned() && json.get<std::uint64_t>() <= static_cast<std::uint64_t>(most));
    json.get_to(value);
  } else if constexpr (std::is_enum_v<Value>) {
    value = named<Value>(json.get_ref<const std::string&>()).value();
  } else if constexpr (std::is_same_v<Value, Seat>) {
    value = named_seat(json.get_ref<const std::string&>()).value();
  } else if constexpr (std::is_same_v<Value, Rules>) {
    value = read_moves(json.get_ref<const std::string&>(), {}).rules();
  } else if constexpr (Optional<Value>) {
    value.reset();
    if (!json.is_null()) read(json, value.emplace(typename Value::value_type{}), most);
  } else {
    require(json.is_object());
    for_each<Value>([&](const auto& field) {
      const Json::json_pointer path(field.path);
      if (json.contains(path)) read(json.at(path), value.*field.member, field.most);
    });
  }
}

/// Empty if the key is missing.
inline std::string_view text_at(const Json& json, const char* key) {
  return json.contains(key) ? std::string_view(json.at(key).get_ref<const std::string&>()) : "";
}

template <class Visit>
void for_each_in(const Json& json, const char* key, Json::value_t type, Visit visit) {
  if (!json.contains(key)) return;
  require(json.at(key).type() == type);
  for (const auto& item : json.at(key).items()) visit(item.key(), item.value());
}

}  // namespace tictactoe::fields
