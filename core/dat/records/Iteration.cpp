#include "core/dat/records/Iteration.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

Iteration Iteration::upTo(std::int32_t last) {
    return {.count = last, .runs = last > 0 ? std::vector{-last, 1} : std::vector<std::int32_t>()};
}

void layout(Archive& io, Iteration& iteration) {
    io.field("count", iteration.count);
    // Nothing says how many numbers follow: they go on until they account for `count` patches.
    std::size_t used = 0;
    const auto next = [&] {
        if (used == iteration.runs.size()) {
            if (!io.reading()) {
                io.fail("the runs hold fewer patches than their count");
            }
            iteration.runs.emplace_back();
        }
        io.field({}, iteration.runs[used]);
        return std::int64_t{iteration.runs[used++]};
    };
    const auto body = [&] {
        for (std::int64_t left = iteration.count; left > 0;) {
            const std::int64_t number = next();
            if (number < 0) {
                next();
            }
            left -= number < 0 ? -number : 1;
        }
    };
    io.group("runs", body, Field::Shape::List);
    iteration.runs.resize(used);
}

} // namespace ps::dat
