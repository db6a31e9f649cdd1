#pragma once

#include "core/base/Ids.h"

#include <string>
#include <vector>

namespace ps::net {
struct Appraisal;
struct GameDescription;
} // namespace ps::net

namespace ps::world {
class Assets;
}

namespace ps::client {

/// What examining an object told, as plain text. It is the slice that holds the latest.
struct Examination {
    /// What an enchantment has done to a figure.
    enum class Change { None, Better, Worse };

    struct Fact {
        std::string name;
        std::string value;
        Change change = Change::None;
    };

    ObjectId object; ///< None until something has been examined.
    std::string name;
    std::vector<Fact> facts;
    std::vector<std::string> paragraphs;
};

/// In a player's words, with the data's names for spells, skills and materials.
Examination examinationOf(const world::Assets& assets, const net::GameDescription& game,
                          const net::Appraisal& appraisal);

/// The name, and a line for each fact and paragraph.
std::string describe(const Examination& examination);

} // namespace ps::client
