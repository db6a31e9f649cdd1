#pragma once

#include <stdexcept>
#include <string>

namespace ps {

/// States what the program's own code must see to, whatever the input. It is checked in every build, so keep it out of
/// inner loops.
inline void contract(bool holds, std::string_view broken) {
    if (!holds) {
        throw std::logic_error(std::string(broken));
    }
}

} // namespace ps
