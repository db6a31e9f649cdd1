#include "core/world/Problem.h"

#include <algorithm>

namespace ps::world {

void mergeProblems(Problems& problems, const Problems& found, CellId cell) {
    for (const Problem& problem : found) {
        if (std::ranges::find(problems, problem.record, &Problem::record) == problems.end()) {
            problems.push_back(problem);
            problems.back().cell = problem.cell ? problem.cell : cell;
        }
    }
}

} // namespace ps::world
