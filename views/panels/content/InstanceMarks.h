#pragma once

#include "core/content/Roles.h"
#include "views/workbench/look/Theme.h"

#include <span>

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// An instance of the server's content, as the viewport, the map and the list show it.
struct InstanceMark {
    ObjectId guid;
    content::Role role = content::Role::Unknown;
    std::string name;
    Position position;
    ObjectId parent = {}; ///< None unless that is in the same landblock, as a server requires.
    Position parentPosition = {};
    std::optional<Position> destination = {};
};

workbench::Tone toneOfRole(content::Role role);

/// The marks of the open content, made for a landblock when it is first asked for.
class InstanceMarks {
public:
    explicit InstanceMarks(const workbench::Workbench& bench) : m_bench(bench) {}

    /// By ascending guid. They last until other content is opened. Rows with an absurd position are left out.
    std::span<const InstanceMark> in(LandblockId landblock) const;

    /// Those of its neighbours too.
    std::vector<const InstanceMark*> around(LandblockId centre) const;

private:
    const workbench::Workbench& m_bench;
    mutable std::weak_ptr<const content::Content> m_content;
    mutable std::map<LandblockId, std::vector<InstanceMark>> m_marks;
};

} // namespace ps::panels
