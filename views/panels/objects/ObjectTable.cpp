#include "views/panels/objects/ObjectTable.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "views/panels/play/Nearby.h"

namespace ps::panels {
namespace {

constexpr int outOfTheWorld = std::numeric_limits<int>::max();

int decimetresOf(float metres) {
    return qRound(std::min(1e6F, metres) * 10);
}

QString awayText(double metres) {
    return metres < 1000 ? qformat("{:.1f} m", metres) : qformat("{:.1f} km", metres / 1000);
}

} // namespace

ObjectTable::ObjectTable(const workbench::Workbench& bench, QObject* parent)
    : TableModel({{"Name", 14}, {"Kind", 8}, {"Away", 6, Qt::AlignRight}, {"Cell", 10}}, parent), m_marks(bench) {}

bool ObjectTable::Line::matches(const QString& filter) const {
    const auto within = [&filter](std::string_view text) { return qstr(text).contains(filter, Qt::CaseInsensitive); };
    return filter.isEmpty() || within(name) || within(kind) || within(toString(id)) || (cell && within(toString(cell)));
}

ObjectTable::Line ObjectTable::lineOf(const client::ClientState& state, const client::Object& object) {
    const std::optional<float> distance = distanceFromPlayer(state, object);
    return {.id = object.id(),
            .name = object.name(),
            .kind = toString(kindOf(object)),
            .decimetres = distance ? decimetresOf(*distance) : outOfTheWorld,
            .cell = object.position().cell,
            .holder = object.wielder ? object.wielder : object.container};
}

std::vector<ObjectTable::Line> ObjectTable::allLines(const client::ClientState& state) const {
    std::vector<Line> lines;
    lines.reserve(state.objects.size());
    for (const auto& [id, object] : state.objects) {
        lines.push_back(lineOf(state, object));
    }
    const Position player = state.position();
    for (const InstanceMark& mark : player.cell ? m_marks.in(player.landblock()) : std::span<const InstanceMark>()) {
        const auto known = std::ranges::lower_bound(lines.begin(), lines.begin() + std::ssize(state.objects), mark.guid,
                                                    {}, &Line::id);
        if (state.object(mark.guid)) {
            known->kind = toString(mark.role);
        } else {
            lines.push_back({.id = mark.guid,
                             .name = mark.name,
                             .kind = toString(mark.role),
                             .decimetres = decimetresOf(glm::distance(player.frame.origin, mark.position.frame.origin)),
                             .cell = mark.position.cell,
                             .onlyInContent = true});
        }
    }
    return lines;
}

void ObjectTable::update(const client::ClientState* state, const QString& filter, int sortColumn, Qt::SortOrder order) {
    std::vector<Line> lines = state ? allLines(*state) : std::vector<Line>();
    m_total = static_cast<int>(lines.size());
    std::erase_if(lines, [&filter](const Line& line) { return !line.matches(filter); });
    const auto sortBy = [&lines](auto member) {
        std::ranges::sort(lines, {}, [member](const Line& line) { return std::tie(line.*member, line.id); });
    };
    switch (sortColumn) {
    case Name: sortBy(&Line::name); break;
    case Kind: sortBy(&Line::kind); break;
    case Cell: sortBy(&Line::cell); break;
    default: sortBy(&Line::decimetres); break;
    }
    if (order == Qt::DescendingOrder) {
        std::ranges::reverse(lines);
    }
    replaceLines(std::move(lines));
}

/// Rows come and go at the end only, so that the view stays scrolled where it is.
void ObjectTable::replaceLines(std::vector<Line> lines) {
    if (lines == m_lines) {
        return;
    }
    const int before = rowCount();
    const int after = static_cast<int>(lines.size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
    }
    const std::vector<Line> earlier = std::exchange(m_lines, std::move(lines));
    if (after > before) {
        endInsertRows();
    } else if (after < before) {
        endRemoveRows();
    }
    for (int row = 0, common = std::min(before, after); row < common; ++row) {
        const int first = row;
        while (row < common && earlier[row] != m_lines[row]) {
            ++row;
        }
        if (row > first) {
            emit dataChanged(index(first, 0), index(row - 1, columnCount() - 1));
        }
    }
}

int ObjectTable::rowOf(ObjectId id) const {
    const auto found = std::ranges::find(m_lines, id, &Line::id);
    return found == m_lines.end() ? -1 : static_cast<int>(found - m_lines.begin());
}

int ObjectTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

workbench::Item ObjectTable::item(int row, int column) const {
    const Line& line = m_lines.at(row);
    switch (column) {
    case Name:
        return {.text = qstr(line.name),
                .tone = line.onlyInContent ? workbench::Tone::Muted : workbench::Tone::Plain,
                .target = line.id,
                .toolTip =
                    qformat("{} ({}){}", line.name, line.id,
                            line.onlyInContent ? "\nIn the server's content. The client does not have it." : "")};
    case Kind: return {qstr(line.kind), workbench::Tone::Muted};
    case Distance:
        return workbench::numberItem(line.decimetres == outOfTheWorld ? QString() : awayText(line.decimetres / 10.0));
    default:
        return line.cell ? workbench::linkItem(line.cell)
                         : workbench::Item{line.holder ? "carried" : "nowhere", workbench::Tone::Muted};
    }
}

} // namespace ps::panels
