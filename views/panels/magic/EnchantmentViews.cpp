#include "views/panels/magic/EnchantmentViews.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/play/character/Character.h"
#include "core/client/play/magic/Enchantments.h"
#include "core/client/play/magic/SpellTables.h"
#include "core/world/Assets.h"
#include "views/panels/hud/HudLook.h"
#include "views/panels/hud/HudPlate.h"
#include "views/workbench/SliceWatch.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/game/Icons.h"
#include "views/workbench/look/Theme.h"
#include "views/workbench/widgets/Item.h"

#include <QHeaderView>
#include <QPainter>
#include <QTextOption>
#include <QTreeWidget>

#include <cmath>

namespace ps::panels {
namespace {

using client::ActiveEnchantment;
using workbench::Workbench;
using EnchantmentKind = ActiveEnchantment::Kind;

std::vector<ActiveEnchantment> enchantmentsOnShow(const Workbench& bench) {
    if (bench.state() == nullptr || bench.state()->slice<client::Character>().enchantments.empty()) {
        return {};
    }
    return activeEnchantments(*bench.state(), *bench.data().assets->shared<client::SpellTables>());
}

/// Calls `react` when the character changes, and for each second of the state's clock.
void followEnchantments(Workbench& bench, QObject& context, const std::function<void()>& react) {
    workbench::onSliceChange<client::Character>(bench, context, react);
    QObject::connect(&bench, &Workbench::stateChanged, &context,
                     [&bench, react, seen = std::chrono::seconds()]() mutable {
                         const auto second = std::chrono::floor<std::chrono::seconds>(bench.state()->time);
                         if (std::exchange(seen, second) != second) {
                             react();
                         }
                     });
}

QPixmap enchantmentIcon(const Workbench& bench, const ActiveEnchantment& one) {
    if (one.kind != EnchantmentKind::Cooldown) {
        return workbench::spellIcon(bench, one.sent.spell.spell);
    }
    const client::Object* const item = bench.state()->object(one.sent.caster);
    return item != nullptr ? workbench::itemIcon(bench, item->game())
                           : workbench::recordIcon(bench, {}, qstr(one.name));
}

QString timeLeftText(const ActiveEnchantment& one) {
    if (one.kind == EnchantmentKind::Vitae) {
        return qformat("−{:.0f}%", 100 * (1 - one.sent.modifierValue));
    }
    return one.secondsLeft ? qstr(client::countdownText(*one.secondsLeft)) : "lasting";
}

/// At most four characters.
QString briefTimeLeftText(const ActiveEnchantment& one) {
    const double seconds = one.secondsLeft.value_or(0);
    if (seconds <= 599) {
        return timeLeftText(one);
    }
    return seconds < 5940 ? qformat("{:.0f}m", std::ceil(seconds / 60)) : qformat("{:.0f}h", seconds / 3600);
}

bool isUnwelcome(const ActiveEnchantment& one) {
    return one.kind == EnchantmentKind::Harmful || one.kind == EnchantmentKind::Vitae;
}

class EnchantmentStrip : public hud::HudPlate {
public:
    EnchantmentStrip(Workbench& bench, std::function<void()> showAll) : m_bench(bench), m_showAll(std::move(showAll)) {
        setObjectName("enchantmentStrip");
        followEnchantments(bench, *this, [this] { refresh(); });
        hide();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        HudPlate::paintEvent(event);
        QPainter canvas(this);
        canvas.setRenderHint(QPainter::SmoothPixmapTransform);
        QFont lettering = font();
        lettering.setPixelSize(11);
        canvas.setFont(lettering);
        for (int index = 0; const Entry& entry : m_entries) {
            const QRect cell(
                QPoint(margin + index % columns * pitch.width(), margin + index / columns * pitch.height()), pitch);
            canvas.drawPixmap(QRect(cell.x() + 4, cell.y() + 2, 26, 26), entry.icon);
            canvas.setPen(entry.colour);
            canvas.drawText(cell, entry.text,
                            QTextOption(Qt::AlignHCenter | (entry.icon.isNull() ? Qt::AlignVCenter : Qt::AlignBottom)));
            ++index;
        }
    }

    void mousePressEvent(QMouseEvent* /*event*/) override { m_showAll(); }

private:
    struct Entry {
        QPixmap icon;
        QString text;
        QColor colour;
    };

    static constexpr int columns = 6;
    static constexpr int most = 2 * columns;
    static constexpr int margin = 4;
    static constexpr QSize pitch{34, 43};

    void refresh() {
        std::vector<ActiveEnchantment> active = enchantmentsOnShow(m_bench);
        std::erase_if(active, [](const ActiveEnchantment& each) {
            return each.outdone || each.kind == EnchantmentKind::FromItem;
        });
        const int total = static_cast<int>(active.size());
        active.resize(static_cast<std::size_t>(total > most ? most - 1 : total));
        m_entries.clear();
        QStringList names;
        for (const ActiveEnchantment& each : active) {
            const QColor usual = each.secondsLeft.value_or(0) < 30 ? hud::gold : hud::ink;
            m_entries.push_back({enchantmentIcon(m_bench, each), briefTimeLeftText(each),
                                 isUnwelcome(each) ? QColor(255, 125, 105) : usual});
            names.append(qstr(each.name).toHtmlEscaped());
        }
        if (total > most) {
            m_entries.push_back({{}, qformat("+{}", total - most + 1), hud::faintInk});
        }
        const int count = std::min(total, most);
        setToolTip("<nobr>" + names.join("<br>") + "</nobr>");
        setFixedSize(std::min(count, columns) * pitch.width() + 2 * margin,
                     (count + columns - 1) / columns * pitch.height() + 2 * margin);
        setVisible(count > 0);
        update();
    }

    Workbench& m_bench;
    std::function<void()> m_showAll;
    std::vector<Entry> m_entries;
};

class EnchantmentList : public QTreeWidget {
public:
    explicit EnchantmentList(Workbench& bench) : m_bench(bench) {
        setObjectName("enchantments");
        setHeaderLabels({"Enchantment", "Left"});
        setRootIsDecorated(false);
        setUniformRowHeights(true);
        setIconSize({24, 24});
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(0, QHeaderView::Stretch);
        header()->resizeSection(1, fontMetrics().horizontalAdvance("00:00:00") + 12);
        headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        followEnchantments(bench, *this, [this] { refresh(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh() {
        if (!isVisible()) {
            return;
        }
        const std::vector<ActiveEnchantment> active = enchantmentsOnShow(m_bench);
        while (topLevelItemCount() > std::ssize(active)) {
            delete takeTopLevelItem(topLevelItemCount() - 1);
        }
        for (int row = 0; const ActiveEnchantment& each : active) {
            fill(row < topLevelItemCount() ? *topLevelItem(row) : *new QTreeWidgetItem(this), each);
            ++row;
        }
    }

    void fill(QTreeWidgetItem& item, const ActiveEnchantment& one) const {
        using workbench::Tone;
        const auto tables = m_bench.data().assets->shared<client::SpellTables>();
        const dat::Spell* const spell = tables->find(one.sent.spell.spell);
        const Tone tone = isUnwelcome(one) ? Tone::Bad : Tone::Plain;
        item.setIcon(0, enchantmentIcon(m_bench, one));
        item.setText(0, qstr(one.name) + (one.outdone ? " (outdone)" : ""));
        item.setToolTip(0, spell != nullptr ? workbench::plainToolTip(qstr(spell->description)) : QString());
        item.setForeground(0, workbench::colourOf(one.outdone ? Tone::Muted : tone));
        item.setText(1, timeLeftText(one));
        item.setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }

    Workbench& m_bench;
};

} // namespace

QWidget* newEnchantmentStrip(Workbench& bench, std::function<void()> showAll) {
    return new EnchantmentStrip(bench, std::move(showAll));
}

QWidget* newEnchantmentList(Workbench& bench) {
    return new EnchantmentList(bench);
}

} // namespace ps::panels
