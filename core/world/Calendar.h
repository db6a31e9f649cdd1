#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ps::dat {
struct Calendar;
struct DayGroup;
struct Region;
} // namespace ps::dat

namespace ps::world {

struct GameDate {
    std::uint32_t year = 0;
    std::uint32_t day = 0; ///< Of the year, from 0.
    float timeOfDay = 0;   ///< A fraction of the day.
};

/// From a server's clock. Nothing if that or the calendar is absurd.
std::optional<GameDate> dateAt(const dat::Calendar& calendar, double serverSeconds);

/// "Morningthaw 1"
std::string dayName(const dat::Calendar& calendar, const GameDate& date);

/// "Morningthaw 1, 10 P.Y."
std::string dateName(const dat::Calendar& calendar, const GameDate& date);

/// "Morntide-and-Half". Empty if the calendar names no hours.
std::string hourName(const dat::Calendar& calendar, float timeOfDay);

/// The index of the day group that the game gives that date. Their stored chances play no part.
std::size_t dayGroupOn(const dat::Region& region, const GameDate& date);

/// Null if the Region has no such one.
const dat::DayGroup* findDayGroup(const dat::Region& region, std::size_t index);

bool isRainy(const dat::DayGroup& group);

/// A server's clock at nine on a day of the first day group: one that a rainy day follows, if there is any.
double fineMorning(const dat::Region& region);

} // namespace ps::world
