#include "views/workbench/widgets/LocationText.h"

#include "core/base/Location.h"
#include "core/base/QtText.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace ps::workbench {

QString telelocText(const Position& position) {
    return "@teleloc " + qstr(position);
}

QString sqlValuesText(const Position& position) {
    return qstr(position).remove('[').remove(']').replace(' ', ", ");
}

void addLocationCopies(QMenu& menu, const Position& position) {
    const auto add = [&menu](const QString& title, const QString& text) {
        menu.addAction(title, [text] { QGuiApplication::clipboard()->setText(text); });
    };
    add("Copy Location", qstr(position));
    add("Copy as @teleloc", telelocText(position));
    add("Copy as SQL Values", sqlValuesText(position));
    if (const auto coordinates = mapCoordinates(position)) {
        add("Copy " + qstr(*coordinates), qstr(*coordinates));
    }
}

} // namespace ps::workbench
