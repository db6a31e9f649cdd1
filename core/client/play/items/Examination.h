#pragma once

#include "core/base/Ids.h"

#include <string>
#include <vector>

namespace ps::client {

/// What examining an object told, as plain text from the server. It is the slice that holds the latest.
struct Examination {
    ObjectId object; ///< None until something has been examined.
    std::string name;
    std::vector<std::pair<std::string, std::string>> facts;
    std::vector<std::string> paragraphs;
};

/// The name, and a line for each fact and paragraph.
std::string describe(const Examination& examination);

} // namespace ps::client
