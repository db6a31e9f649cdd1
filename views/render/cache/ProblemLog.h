#pragma once

#include "core/world/Problem.h"

#include <unordered_set>
#include <utility>

namespace ps::render {

/// Collects the records that got placeholders, each only the first time.
class ProblemLog {
public:
    void add(const world::Problems& problems) {
        for (const world::Problem& problem : problems) {
            if (m_named.insert(problem.record).second) {
                m_new.push_back(problem);
            }
        }
    }

    world::Problems take() { return std::exchange(m_new, {}); }

private:
    std::unordered_set<DataId> m_named;
    world::Problems m_new;
};

} // namespace ps::render
