#include "views/panels/objects/ObjectTable.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "views/panels/play/Nearby.h"

namespace ps::panels {
namespace {

constexpr int outOfTheWorld = std::numeric_limits<int>::max();

bool objectMatches(const client::Object& object, const QString& filter) {
    const auto within = [&filter](std::string_view text) { return qstr(text).contains(filter, Qt::CaseInsensitive); };
    return filter.isEmpty() || within(object.name()) || within(toString(kindOf(object))) ||
           within(toString(object.id())) || (object.inWorld() && within(toString(object.position().cell)));
}

QString awayText(double metres) {
    return metres < 1000 ? qformat("{:.1f} m", metres) : qformat("{:.1f} km", metres / 1000);
}

} // namespace

ObjectTable::ObjectTable(QObject* parent)
    : TableModel({{"Name", 14}, {"Kind", 7}, {"Away", 6, Qt::AlignRight}, {"Cell", 10}}, parent) {}

ObjectTable::Line ObjectTable::lineOf(const client::ClientState& state, const client::Object& object) {
    const std::optional<float> distance = distanceFromPlayer(state, object);
    return {.id = object.id(),
            .name = object.name(),
            .kind = toString(kindOf(object)),
            .decimetres = distance ? qRound(std::min(1e6F, *distance) * 10) : outOfTheWorld,
            .cell = object.position().cell,
            .holder = object.wielder ? object.wielder : object.container};
}

void ObjectTable::update(const client::ClientState* state, const QString& filter, int sortColumn, Qt::SortOrder order) {
    std::vector<Line> lines;
    if (state) {
        for (const auto& [id, object] : state->objects) {
            if (objectMatches(object, filter)) {
                lines.push_back(lineOf(*state, object));
            }
        }
    }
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
    m_lines = std::move(lines);
    if (after > before) {
        endInsertRows();
    } else if (after < before) {
        endRemoveRows();
    }
    if (after > 0) {
        emit dataChanged(index(0, 0), index(after - 1, columnCount() - 1));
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
    case Name: return {.text = qstr(line.name), .target = line.id, .toolTip = qformat("{} ({})", line.name, line.id)};
    case Kind: return {qstr(line.kind), workbench::Tone::Muted};
    case Distance:
        return workbench::numberItem(line.decimetres == outOfTheWorld ? QString() : awayText(line.decimetres / 10.0));
    default:
        return line.cell ? workbench::linkItem(line.cell)
                         : workbench::Item{line.holder ? "carried" : "nowhere", workbench::Tone::Muted};
    }
}

} // namespace ps::panels
