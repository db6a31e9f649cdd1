#pragma once

#include "core/client/Command.h"

#include <map>

namespace ps::world {
class Assets;
}

namespace ps::client {

class Features;

struct CharacterTitles {
    std::uint32_t shown = 0; ///< 0 for none.
    std::vector<std::uint32_t> earned;
};

std::string describe(const CharacterTitles& titles);

/// For `Assets::shared()`.
class TitleNames {
public:
    explicit TitleNames(const world::Assets& assets);

    /// "Title 12" if the data does not name it.
    std::string operator[](std::uint32_t title) const;

private:
    std::map<std::uint32_t, std::string> m_names;
};

namespace command {

struct ShowTitle {
    static constexpr CommandKind kind{"character.title", Private::Nothing};

    std::uint32_t title = 0;

    std::string describe() const { return fmt::format("Show title {}", title); }
};

inline void layout(Archive& io, ShowTitle& choice) {
    io.field("title", choice.title);
}

} // namespace command

void addTitles(Features& features);

} // namespace ps::client
