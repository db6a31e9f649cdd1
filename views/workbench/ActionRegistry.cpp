#include "views/workbench/ActionRegistry.h"

#include "core/base/Contract.h"
#include "core/base/Error.h"
#include "views/workbench/stores/JsonStore.h"

#include <QAction>
#include <QJsonArray>

namespace ps::workbench {
namespace {

QList<QKeySequence> keysOfTexts(const QStringList& texts) {
    QList<QKeySequence> keys;
    for (const QString& text : texts) {
        keys.append(QKeySequence(text, QKeySequence::PortableText));
    }
    return keys;
}

} // namespace

QAction* ActionRegistry::add(const ActionSpec& spec, std::function<void()> run) {
    QAction* action = create(spec);
    connect(action, &QAction::triggered, this, [this, run = std::move(run)] { guarded(run); });
    return action;
}

QAction* ActionRegistry::addToggle(const ActionSpec& spec, bool checked, std::function<void(bool)> changed) {
    QAction* action = create(spec);
    action->setCheckable(true);
    action->setChecked(checked);
    connect(action, &QAction::toggled, this, [this, changed = std::move(changed)](bool on) {
        guarded([&] {
            if (changed) {
                changed(on);
            }
        });
    });
    return action;
}

void ActionRegistry::addMenu(const ActionSpec& spec, std::function<void(QMenu&)> fill) {
    create(spec);
    m_entries.back().fillMenu = std::move(fill);
}

QAction* ActionRegistry::find(const QString& id) const {
    return m_byId.value(id);
}

const ActionRegistry::Entry* ActionRegistry::boundTo(const QKeySequence& key) const {
    const auto found =
        std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.action->shortcuts().contains(key); });
    return found == m_entries.end() ? nullptr : &*found;
}

void ActionRegistry::rebind(const QString& id, const QList<QKeySequence>& keys) {
    m_settings.reload();
    std::ranges::for_each(m_entries, [this](const Entry& entry) { applyKeys(entry); });
    QJsonObject saved = m_settings.value("keys").toObject();
    for (const Entry& entry : m_entries) {
        QList<QKeySequence> wanted = entry.action->shortcuts();
        wanted.removeIf([&keys](const QKeySequence& key) { return keys.contains(key); });
        if (entry.spec.id == id) {
            wanted = keys;
        }
        if (wanted != entry.action->shortcuts()) {
            QJsonArray texts;
            for (const QKeySequence& key : wanted) {
                texts.append(key.toString());
            }
            saved.insert(entry.spec.id, texts);
        }
    }
    m_settings.setValue("keys", saved);
    std::ranges::for_each(m_entries, [this](const Entry& entry) { applyKeys(entry); });
    emit keysChanged();
}

void ActionRegistry::restoreDefaultKeys() {
    m_settings.setValue("keys", QJsonValue::Undefined);
    std::ranges::for_each(m_entries, [this](const Entry& entry) { applyKeys(entry); });
    emit keysChanged();
}

QAction* ActionRegistry::create(const ActionSpec& spec) {
    contract(find(spec.id) == nullptr, "two actions have the id " + spec.id.toStdString());
    auto* action = new QAction(iconOf(spec.icon), spec.text, this);
    action->setObjectName(spec.id);
    action->setShortcutContext(spec.scope == KeyScope::Window ? Qt::WindowShortcut : Qt::WidgetShortcut);
    m_byId.insert(spec.id, action);
    applyKeys(m_entries.emplace_back(Entry{spec, action}));
    return action;
}

void ActionRegistry::applyKeys(const Entry& entry) {
    const QJsonObject saved = m_settings.value("keys").toObject();
    QList<QKeySequence> keys;
    if (saved.value(entry.spec.id).isArray()) {
        keys = keysOfTexts(saved.value(entry.spec.id).toVariant().toStringList());
    } else {
        // A later release's default gives way to a key that the user has bound: Qt runs neither action of a shared key.
        keys = keysOfTexts(entry.spec.keys);
        for (const auto& bound : saved) {
            const QList<QKeySequence> taken = keysOfTexts(bound.toVariant().toStringList());
            keys.removeIf([&taken](const QKeySequence& key) { return taken.contains(key); });
        }
    }
    entry.action->setShortcuts(keys);

    QString tip = entry.spec.text;
    if (!keys.isEmpty()) {
        tip += "  (" + keys.first().toString(QKeySequence::NativeText) + ")";
    }
    entry.action->setToolTip(entry.spec.help.isEmpty() ? tip : tip + "\n" + entry.spec.help);
}

void ActionRegistry::guarded(const std::function<void()>& run) {
    try {
        run();
    } catch (const Error& error) {
        emit failed(error.what());
    }
    emit used();
}

} // namespace ps::workbench
