#pragma once

#include "core/base/Geometry.h"
#include "views/workbench/Target.h"
#include "views/workbench/look/Theme.h"

#include <QPixmap>
#include <QString>

namespace ps::workbench {

/// One value in a table, a tree or a fact sheet. Its text is always shown as plain text.
struct Item {
    enum class Style {
        Text,
        Code,   ///< Fixed width: ids, coordinates.
        Number, ///< Aligned right.
        Status, ///< After a dot in its tone.
    };

    QString text;
    Tone tone = Tone::Plain;
    Style style = Style::Text;
    Target target; ///< What a click selects.
    QString toolTip;

    bool operator==(const Item&) const = default;
};

/// An id that can be followed and copied.
Item linkItem(const Target& target);
Item codeItem(const QString& text);
Item numberItem(const QString& text);
Item countItem(std::size_t count);
Item vectorItem(const Vec3& vector);
Item statusItem(const QString& text, Tone tone);

constexpr int targetRole = Qt::UserRole;
constexpr int itemRole = Qt::UserRole + 1; ///< The whole Item.

/// What stands before a Status.
QPixmap statusDot(Tone tone);

/// The answer to QAbstractItemModel::data().
QVariant dataOf(const Item& item, int role);

/// For setToolTip(), which would otherwise take a server's text for HTML.
QString plainToolTip(const QString& text);

} // namespace ps::workbench
