#pragma once

#include <chrono>

#include "platform/web/fields.hpp"
#include "platform/web/page.hpp"
#include "tictactoe/core/position.hpp"

// Plain data as JSON, on its way between two copies of the same program. A struct is the list of its fields.

namespace tictactoe::web {

template <class Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;
template <class Value>
concept Vector = std::same_as<Value, std::vector<typename Value::value_type>>;

template <class Value>
Json pack(const Value& value) {
  if constexpr (std::same_as<Value, Position>) {
    return {pack(value.rules()), pack(value.setup()), pack(value.moves())};
  } else if constexpr (std::same_as<Value, Rules>) {
    return {value.columns(), value.rows(), value.line(), value.variant()};
  } else if constexpr (std::same_as<Value, std::chrono::milliseconds>) {
    return value.count();
  } else if constexpr (Optional<Value>) {
    return value ? pack(*value) : Json();
  } else if constexpr (Vector<Value>) {
    Json items = Json::array();
    for (const auto& item : value) items.push_back(pack(item));
    return items;
  } else if constexpr (std::is_aggregate_v<Value>) {
    Json fields = Json::array();
    std::apply([&](const auto&... field) { (fields.push_back(pack(field)), ...); }, fields_of(value));
    return fields;
  } else {
    return value;
  }
}

template <class Value>
Value unpack(const Json& json) {
  if constexpr (std::same_as<Value, Position>) {
    Position position(unpack<Rules>(json.at(0)), unpack<Setup>(json.at(1)));
    for (const Cell move : unpack<std::vector<Cell>>(json.at(2))) position.play(move);
    return position;
  } else if constexpr (std::same_as<Value, Rules>) {
    return Rules(json.at(0).get<int>(), json.at(1).get<int>(), json.at(2).get<int>(),
                 json.at(3).get<Variant>());
  } else if constexpr (std::same_as<Value, std::chrono::milliseconds>) {
    return Value(json.get<std::int64_t>());
  } else if constexpr (Optional<Value>) {
    return json.is_null() ? Value() : Value(unpack<typename Value::value_type>(json));
  } else if constexpr (Vector<Value>) {
    Value items;
    for (const Json& item : json) items.push_back(unpack<typename Value::value_type>(item));
    return items;
  } else if constexpr (std::is_aggregate_v<Value>) {
    Value value;
    std::size_t index = 0;
    std::apply([&]<class... Field>(Field&... field) { ((field = unpack<Field>(json.at(index++))), ...); },
               fields_of(value));
    return value;
  } else {
    return json.get<Value>();
  }
}

}  // namespace tictactoe::web
