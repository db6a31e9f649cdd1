#include "core/base/Spelling.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>
#include <vector>

namespace ps {
namespace {

bool sameLetter(char one, char other) {
    return std::tolower(static_cast<unsigned char>(one)) == std::tolower(static_cast<unsigned char>(other));
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = diagonal + (sameLetter(letter, to[at - 1]) ? 0U : 1U);
            diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::string nearestName(std::string_view typed, std::span<const std::string> names) {
    std::string nearest;
    std::size_t least = std::max<std::size_t>(typed.size() / 2, 2) + 1;
    for (const std::string& name : names) {
        if (const std::size_t distance = editDistance(typed, name); distance < least) {
            least = distance;
            nearest = name;
        }
    }
    return nearest;
}

} // namespace ps
