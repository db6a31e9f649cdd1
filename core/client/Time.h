#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace ps::client {

/// Since the session began.
using Time = std::chrono::microseconds;

constexpr Time tickLength{33'333};

/// An event's place in the journal, from 1. Zero is the moment before the first.
using EventNumber = std::int64_t;

/// "850 µs", "12.5 ms", "3.20 s", "4 min 5 s".
std::string durationText(Time duration);

} // namespace ps::client
