#pragma once

#include "views/workbench/look/Icons.h"

#include <QHash>
#include <QKeySequence>
#include <QObject>

#include <functional>
#include <vector>

class QAction;
class QMenu;

namespace ps::workbench {

class JsonStore;

enum class KeyScope {
    Window,   ///< Works wherever the focus is.
    Viewport, ///< Only while the viewport has the focus, so it can be a plain letter.
    Held,     ///< A viewport key that acts for as long as it is down: a toggle, checked meanwhile.
};

struct ActionSpec {
    QString id;     ///< Stable, since rebound keys are saved under it: "view.camera.free".
    QString text;   ///< "Free Camera"
    QString menu;   ///< "View" or "View/Markers"; empty for none. Menus.cpp has the order of the bar.
    int group = 50; ///< Orders a menu, with a separator between groups. A submenu goes where its first action does.
    IconShape icon;
    QStringList keys; ///< The defaults, as portable text: "Ctrl+G".
    KeyScope scope = KeyScope::Window;
    QString help; ///< One sentence, for the tool tip and the palette.
};

/// Every command of the window, once. Menus, toolbars, the palette and the shortcut list are all made from it.
class ActionRegistry : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec spec;
        QAction* action = nullptr;
        std::function<void(QMenu&)> fillMenu; ///< Only for addMenu().
    };

    explicit ActionRegistry(JsonStore& settings) : m_settings(settings) {}

    /// An Error that `run` throws is reported through failed(). The registry owns the action.
    QAction* add(const ActionSpec& spec, std::function<void()> run);

    /// `changed` may be empty, for those who read isChecked().
    QAction* addToggle(const ActionSpec& spec, bool checked = false, std::function<void(bool)> changed = {});

    /// A submenu that is filled anew each time that it opens, such as recent files.
    void addMenu(const ActionSpec& spec, std::function<void(QMenu&)> fill);

    /// Null if there is none.
    QAction* find(const QString& id) const;
    const std::vector<Entry>& entries() const { return m_entries; }

    /// Saved in the settings. Any other action that had one of these keys loses it.
    void rebind(const QString& id, const QList<QKeySequence>& keys);
    void restoreDefaultKeys();

    /// The action that this key is bound to, if any.
    const Entry* boundTo(const QKeySequence& key) const;

signals:
    /// Any action was run or toggled.
    void used();
    void keysChanged();
    void failed(const QString& message);

private:
    QAction* create(const ActionSpec& spec);
    void applyKeys(const Entry& entry);
    void guarded(const std::function<void()>& run);

    JsonStore& m_settings;
    std::vector<Entry> m_entries;
    QHash<QString, QAction*> m_byId;
};

} // namespace ps::workbench
