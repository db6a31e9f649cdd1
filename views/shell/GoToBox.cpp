#include "views/shell/GoToBox.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/content/DungeonNames.h"
#include "views/shell/Menus.h"
#include "views/workbench/ViewState.h"

#include <QClipboard>
#include <QCompleter>
#include <QFocusEvent>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QStringListModel>

namespace ps::shell {
namespace {

using workbench::Bookmark;
using workbench::RecentKind;

/// The bookmarks, then the dungeons that the server's content names.
std::vector<Bookmark> placesToGoTo(const workbench::Workbench& bench) {
    std::vector<Bookmark> places = bench.places();
    if (const auto& content = bench.data().content) {
        for (const auto& [landblock, dungeon] : content::dungeonNames(*content)) {
            places.push_back({qstr(dungeon.name), {Location::Kind::Exact, dungeon.entrance}});
        }
    }
    return places;
}

/// A bookmark's whole name comes first, then a location, then part of a name.
Location placeNamed(const QString& text, const std::vector<Bookmark>& places) {
    for (const Bookmark& place : places) {
        if (place.name.compare(text, Qt::CaseInsensitive) == 0) {
            return place.location;
        }
    }
    const auto partly = std::ranges::find_if(
        places, [&text](const Bookmark& place) { return place.name.contains(text, Qt::CaseInsensitive); });
    try {
        return parseLocation(text.toStdString());
    } catch (const Error&) {
        if (partly == places.end()) {
            throw;
        }
        return partly->location;
    }
}

} // namespace

GoToBox::GoToBox(workbench::Workbench& bench, QWidget& viewport)
    : m_bench(bench), m_viewport(viewport), m_suggestions(new QStringListModel(this)) {
    setObjectName("goTo");
    setPlaceholderText("Go to a bookmark, cell, /loc or 42.1N, 33.6E");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    addAction(workbench::iconOf(workbench::icons::pin), LeadingPosition);
    setCompleter(new QCompleter(m_suggestions, this));
    completer()->setCaseSensitivity(Qt::CaseInsensitive);
    completer()->setFilterMode(Qt::MatchContains);

    // Queued, since the completer writes its choice into the box after telling of it.
    const auto submit = [this] {
        if (!text().trimmed().isEmpty() && go(text().trimmed())) {
            clear();
            m_viewport.setFocus();
        }
    };
    connect(this, &QLineEdit::returnPressed, this, submit, Qt::QueuedConnection);
    connect(completer(), qOverload<const QString&>(&QCompleter::activated), this, submit, Qt::QueuedConnection);
    addActions();
    addBookmarkActions();
}

QSize GoToBox::sizeHint() const {
    return {fontMetrics().horizontalAdvance(placeholderText()) + 50, QLineEdit::sizeHint().height()};
}

void GoToBox::addActions() {
    workbench::ActionRegistry& actions = m_bench.actions();
    actions.add({.id = "go.to",
                 .text = "Go to Location",
                 .menu = "Go",
                 .group = 10,
                 .icon = workbench::icons::pin,
                 .keys = {"Ctrl+G", "Ctrl+L"}},
                [this] { askWhereToGo(); });
    addRecentMenu(m_bench, {.id = "go.recent", .text = "Recent Places", .menu = "Go", .group = 10}, RecentKind::Place,
                  [this](const QString& text) { go(text); });
    actions.add({.id = "go.camera",
                 .text = "Bring Player to Camera",
                 .menu = "Go",
                 .group = 10,
                 .help = "Teleport to where the free camera is, and leave it."},
                [this] {
                    const Position place = here();
                    m_bench.view().setCameraMode(workbench::CameraMode::ThirdPerson);
                    m_bench.goTo({Location::Kind::Exact, place});
                });
    actions.add({.id = "go.copy", .text = "Copy Location", .menu = "Go", .group = 30, .keys = {"Ctrl+Shift+C"}},
                [this] { QGuiApplication::clipboard()->setText(qstr(here())); });
}

void GoToBox::addBookmarkActions() {
    workbench::ActionRegistry& actions = m_bench.actions();
    actions.addMenu({.id = "go.bookmarks", .text = "Bookmarks", .menu = "Go", .group = 20}, [this](QMenu& menu) {
        for (std::size_t count = 0; const Bookmark& place : m_bench.places()) {
            if (count++ == m_bench.data().landmarks.size()) {
                menu.addSeparator();
            }
            menu.addAction(menuText(place.name), this, [this, place] { m_bench.goTo(place.location); });
        }
    });
    actions.add({.id = "go.add-bookmark",
                 .text = "Bookmark This Place…",
                 .menu = "Go",
                 .group = 20,
                 .icon = workbench::icons::bookmark,
                 .keys = {"Ctrl+B"}},
                [this] { askForBookmarkName(); });
    actions.addMenu({.id = "go.remove-bookmark", .text = "Remove Bookmark", .menu = "Go", .group = 20},
                    [this](QMenu& menu) {
                        const QString key = m_bench.data().key();
                        for (const Bookmark& place : m_bench.bookmarks().in(key)) {
                            menu.addAction(menuText(place.name), this,
                                           [this, key, place] { m_bench.bookmarks().remove(key, place.name); });
                        }
                    });
}

/// A dialog stands in while the tool bar is hidden, or too narrow for the box.
void GoToBox::askWhereToGo() {
    if (isVisible()) {
        activateWindow();
        setFocus();
        selectAll();
        return;
    }
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Go to Location");
    dialog->setLabelText(placeholderText());
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& text) {
        if (!text.trimmed().isEmpty()) {
            go(text.trimmed());
        }
    });
    dialog->open();
}

void GoToBox::askForBookmarkName() {
    const Position place = here();
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Bookmark This Place");
    dialog->setLabelText("Name for " + qstr(place));
    dialog->setTextValue(qstr(mapCoordinates(place).value_or(toString(place.cell))));
    connect(
        dialog, &QInputDialog::textValueSelected, this, [this, place, key = m_bench.data().key()](const QString& text) {
            const QString name = text.simplified();
            m_bench.bookmarks().add(key, {name.isEmpty() ? qstr(place.cell) : name, {Location::Kind::Exact, place}});
        });
    dialog->open();
}

Position GoToBox::here() const {
    Position place = m_bench.state() ? m_bench.state()->position() : Position();
    if (m_bench.view().cameraMode() == workbench::CameraMode::Free) {
        place = m_bench.view().lastFrame().camera.eye;
        place.frame.orientation = facing(place.frame.heading());
    }
    if (!place.cell) {
        throw Error("The player is not in the world yet.");
    }
    return place;
}

bool GoToBox::go(const QString& text) {
    return m_bench.attempt([&] {
        m_bench.goTo(placeNamed(text, placesToGoTo(m_bench)));
        m_bench.recents().add(RecentKind::Place, text);
    });
}

void GoToBox::focusInEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        QStringList suggestions;
        for (const Bookmark& place : placesToGoTo(m_bench)) {
            suggestions.append(place.name);
        }
        suggestions += m_bench.recents().list(RecentKind::Place);
        suggestions.removeDuplicates();
        m_suggestions->setStringList(suggestions);
    }
    QLineEdit::focusInEvent(event);
}

} // namespace ps::shell
