#include "core/world/Calendar.h"

#include "core/base/Format.h"
#include "core/dat/records/Region.h"

#include <algorithm>
#include <cmath>

namespace ps::world {

std::optional<GameDate> dateAt(const dat::Calendar& calendar, double serverSeconds) {
    const double days = (serverSeconds + calendar.zeroTimeOfYear) / calendar.dayLength;
    if (!(calendar.dayLength > 0 && days >= 0 && days < 0x1p32) || calendar.daysPerYear == 0) {
        return std::nullopt;
    }
    const auto whole = static_cast<std::uint32_t>(days);
    return GameDate{calendar.zeroYear + whole / calendar.daysPerYear, whole % calendar.daysPerYear,
                    std::min(static_cast<float>(days - whole), std::nextafter(1.0F, 0.0F))};
}

std::string dayName(const dat::Calendar& calendar, const GameDate& date) {
    const dat::Season* present = nullptr;
    for (const dat::Season& season : calendar.seasons) {
        present = season.firstDay <= date.day ? &season : present;
    }
    return present != nullptr ? fmt::format("{} {}", present->name, date.day - present->firstDay + 1)
                              : fmt::format("Day {}", date.day + 1);
}

std::string dateName(const dat::Calendar& calendar, const GameDate& date) {
    return fmt::format("{}, {}{}{}", dayName(calendar, date), date.year, calendar.yearSuffix.empty() ? "" : " ",
                       calendar.yearSuffix);
}

std::string hourName(const dat::Calendar& calendar, float timeOfDay) {
    const dat::TimeOfDay* present = nullptr;
    for (const dat::TimeOfDay& hour : calendar.timesOfDay) {
        present = hour.start <= timeOfDay ? &hour : present;
    }
    return present != nullptr ? present->name : std::string();
}

std::size_t dayGroupOn(const dat::Region& region, const GameDate& date) {
    const std::uint32_t hash = 1'782'775'218U * (date.day + region.calendar.daysPerYear * date.year) - 1'967'253'934U;
    const std::uint64_t groups = region.sky ? region.sky->dayGroups.size() : 0;
    return groups * hash >> 32;
}

const dat::DayGroup* findDayGroup(const dat::Region& region, std::size_t index) {
    return region.sky && index < region.sky->dayGroups.size() ? &region.sky->dayGroups[index] : nullptr;
}

bool isRainy(const dat::DayGroup& group) {
    return std::ranges::any_of(
        group.objects, [](const dat::SkyObject& object) { return (object.properties & dat::SkyObject::Weather) != 0; });
}

double fineMorning(const dat::Region& region) {
    constexpr int daysSought = 1000;
    const dat::Calendar& calendar = region.calendar;
    const double firstDay = std::ceil(calendar.zeroTimeOfYear / calendar.dayLength);
    const auto nineOn = [&](int day) {
        return (firstDay + day + 9.0 / 24) * calendar.dayLength - calendar.zeroTimeOfYear;
    };
    const auto groupOn = [&](int day) {
        const std::optional<GameDate> date = dateAt(calendar, nineOn(day));
        return date ? findDayGroup(region, dayGroupOn(region, *date)) : nullptr;
    };
    std::optional<int> chosen;
    for (int day = 0; day < daysSought; ++day) {
        if (groupOn(day) == findDayGroup(region, 0)) {
            const dat::DayGroup* const next = groupOn(day + 1);
            if (next != nullptr && isRainy(*next)) {
                return nineOn(day);
            }
            chosen = chosen.value_or(day);
        }
    }
    const double seconds = nineOn(chosen.value_or(0));
    return dateAt(calendar, seconds) ? seconds : 0;
}

} // namespace ps::world
