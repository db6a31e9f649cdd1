#include "core/net/layouts/Privacy.h"

#include "core/net/messages/Properties.h"

#include <algorithm>
#include <array>

namespace ps::net {

void removeText(std::string& text) {
    text = "(removed)";
}

void removeText(std::optional<std::string>& text) {
    if (text) {
        removeText(*text);
    }
}

void removePrivateProperty(std::uint32_t key, std::string& value) {
    // Among the others are inscriptions, the accounts of scribes and house owners, and the names of fellowships.
    constexpr std::uint32_t sex = 3;
    constexpr std::uint32_t heritage = 4;
    constexpr std::uint32_t profession = 5;
    constexpr std::uint32_t pluralName = 20;
    constexpr std::uint32_t portalDestination = 38;
    constexpr std::array kept{property::stringName,
                              property::stringUse,
                              property::stringShortDescription,
                              property::stringLongDescription,
                              sex,
                              heritage,
                              profession,
                              pluralName,
                              portalDestination};
    if (std::ranges::find(kept, key) == kept.end()) {
        removeText(value);
    }
}

void removePrivateProperties(Properties& properties) {
    for (auto& entry : properties.strings.entries) {
        removePrivateProperty(entry.key, entry.value);
    }
}

} // namespace ps::net
