#pragma once

#include "core/net/messages/Properties.h"

#include <tuple>

namespace ps::client {

/// The members of net::Properties, for code that treats each alike.
constexpr std::tuple propertyTables{&net::Properties::ints,      &net::Properties::int64s,   &net::Properties::bools,
                                    &net::Properties::floats,    &net::Properties::strings,  &net::Properties::dataIds,
                                    &net::Properties::objectIds, &net::Properties::positions};

/// Calls `visit` with a pointer to each member in turn.
template <class Visit>
void forEachPropertyTable(const Visit& visit) {
    std::apply([&visit](auto... member) { (visit(member), ...); }, propertyTables);
}

template <class Value>
void setProperty(net::Properties& properties, std::uint32_t key, const Value& value) {
    constexpr std::uint32_t beyondAnyKey = 0x4000; // so that a table cannot grow without end
    if (key < beyondAnyKey) {
        (properties.*std::get<net::Table<Value> net::Properties::*>(propertyTables)).set(key, value);
    }
}

/// One line, or nothing if there are none.
std::string describeProperties(const net::Properties& properties);

} // namespace ps::client
