#include "views/panels/hud/Gauges.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/play/character/Character.h"
#include "core/client/play/combat/Combat.h"
#include "views/panels/play/Nearby.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/Workbench.h"

#include <QPainter>
#include <QStyle>

#include <ranges>

namespace ps::panels::hud {
namespace {

constexpr int gaugePadding = 8;

/// A bold name at the left and a remark at the right.
void drawGaugeTitle(QPainter& canvas, const QRect& row, const QString& name, const QColor& nameColour,
                    const QString& remark, const QColor& remarkColour) {
    const QFont plain = canvas.font();
    const int room = row.width() - canvas.fontMetrics().horizontalAdvance(remark) - gaugePadding;
    canvas.setPen(remarkColour);
    canvas.drawText(row, Qt::AlignRight | Qt::AlignVCenter, remark);
    canvas.setFont(boldened(plain));
    canvas.setPen(nameColour);
    canvas.drawText(row, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                    canvas.fontMetrics().elidedText(name, Qt::ElideRight, room));
    canvas.setFont(plain);
}

QString stanceText(const client::Combat& combat) {
    switch (combat.mode) {
    case net::CombatMode::Peace: return "Peace";
    case net::CombatMode::Missile: return "Missile";
    case net::CombatMode::Magic: return "Magic";
    default: return combat.attacking ? "Attacking" : "Combat";
    }
}

/// Keys and what they would do to the object, in turn.
QStringList promptsFor(workbench::Workbench& bench, const client::Object& object) {
    QStringList prompts;
    if (!takesOrders(bench)) {
        return prompts;
    }
    const QHash<QString, QString> actions{{"use", "play.use"},
                                          {"wield", "play.use"},
                                          {"pickup", "play.pick-up"},
                                          {"attack", "play.attack"},
                                          {"examine", "play.examine"}};
    for (const auto& [verb, label] : verbsFor(*bench.state(), object)) {
        if (const QString key = keyOf(bench.actions(), actions.value(qstr(verb->word))); !key.isEmpty()) {
            prompts << key << qstr(label);
        }
    }
    return prompts;
}

void drawPrompts(QPainter& canvas, QRect row, const QStringList& prompts) {
    for (qsizetype index = 0; index + 1 < prompts.size(); index += 2) {
        drawKeyCaps(canvas, row, {prompts[index]});
        row.setLeft(row.left() + keyCapsWidth(canvas.fontMetrics(), {prompts[index]}) + 2);
        canvas.setPen(faintInk);
        canvas.drawText(row, Qt::AlignLeft | Qt::AlignVCenter, prompts[index + 1]);
        row.setLeft(row.left() + canvas.fontMetrics().horizontalAdvance(prompts[index + 1]) + 14);
    }
}

QString whereaboutsOf(const client::ClientState& state, const client::Object& object) {
    if (object.id() == state.player.id) {
        return "you";
    }
    if (const std::optional<float> distance = distanceFromPlayer(state, object)) {
        return qformat("{:.0f} m", *distance);
    }
    return object.wielder ? "wielded" : "carried";
}

} // namespace

QRect paintVitals(QPainter& painter, Sprites& sprites, const QRect& bounds, const client::ClientState& state) {
    struct Vital {
        const char* name;
        client::VitalLevel level;
        QColor colour;
    };
    const client::Character& character = state.slice<client::Character>();
    const std::array vitals{Vital{"Health", character.health(), healthRed},
                            Vital{"Stamina", character.stamina(), QColor(176, 128, 34)},
                            Vital{"Mana", character.mana(), QColor(58, 112, 205)}};
    const QString name = qstr(state.avatar()->name());
    const QString stance = stanceText(state.slice<client::Combat>());
    QString key = "vitals " + name + stance;
    for (const Vital& vital : vitals) {
        key += qformat(" {}/{}", vital.level.current, vital.level.maximum);
    }

    const int line = painter.fontMetrics().height() + 1;
    const QRect area(bounds.topLeft(), QSize(12 * line, 4 * line + 3 * 3 + 2 * gaugePadding - 2));
    sprites.paint(painter, area, key, [&](QPainter& canvas) {
        drawPlate(canvas, QRect({}, area.size()));
        QRect row(gaugePadding, gaugePadding - 2, area.width() - 2 * gaugePadding, line);
        const bool peace = state.slice<client::Combat>().mode == net::CombatMode::Peace;
        drawGaugeTitle(canvas, row, name, ink, stance, peace ? faintInk : QColor(255, 125, 105));
        for (const auto& [title, level, colour] : vitals) {
            row.translate(0, line + 3);
            drawBar(canvas, row, static_cast<float>(level.current) / static_cast<float>(std::max(level.maximum, 1)),
                    colour, title, qformat("{} / {}", level.current, level.maximum));
        }
    });
    return area;
}

void paintTarget(QPainter& painter, Sprites& sprites, viewport::SignColumn& column, workbench::Workbench& bench) {
    const client::Object* object = chosenObject(bench);
    if (!object) {
        return;
    }
    constexpr int barHeight = 9;
    const QString name = qstr(object->name());
    const QString remark = whereaboutsOf(*bench.state(), *object);
    const QStringList prompts = promptsFor(bench, *object);
    const bool hasHealth = object->health && object->isCreature();
    const float health = object->health.value_or(0);

    const int line = painter.fontMetrics().height() + 2;
    const int height =
        line + (hasHealth ? barHeight + 5 : 0) + (prompts.isEmpty() ? 0 : line + 4) + 2 * gaugePadding - 3;
    const QRect area = column.take({13 * line, height});
    const QString key = qformat("target {} {} {} {:.3f} {}", object->id(), name, remark, health, prompts.join(' '));
    sprites.paint(painter, area, key, [&](QPainter& canvas) {
        drawPlate(canvas, QRect({}, area.size()));
        QRect row(gaugePadding, gaugePadding - 3, area.width() - 2 * gaugePadding, line);
        drawGaugeTitle(canvas, row, name, colourOf(*object), remark, faintInk);
        if (hasHealth) {
            drawBar(canvas, QRect(row.left(), row.bottom() + 4, row.width(), barHeight), health, healthRed);
            row.translate(0, barHeight + 5);
        }
        drawPrompts(canvas, row.translated(0, line + 4), prompts);
    });
}

QString requestNotice(const client::ClientState& state) {
    constexpr int ticksBeforeWaitShows = 2 * physics::ticksPerSecond;
    constexpr int ticksRefusalShows = 4 * physics::ticksPerSecond;
    for (const client::Request& request : state.slice<client::Requests>().recent | std::views::reverse) {
        const std::int64_t age = state.ticks - request.tick;
        if (request.pending() && age >= ticksBeforeWaitShows) {
            return qformat("Waiting for {}…", request.outcome.text);
        }
        if (request.outcome.status == client::RequestStatus::Refused && age < ticksRefusalShows) {
            return qstr(request.outcome.text);
        }
    }
    return {};
}

void paintRequestNotice(QPainter& painter, Sprites& sprites, viewport::SignColumn& column, const QString& notice) {
    if (notice.isEmpty()) {
        return;
    }
    const QFontMetrics metrics = painter.fontMetrics();
    const QStringList lines =
        wrapped(notice, painter.font(), std::min(column.width() - 2 * gaugePadding, 22 * metrics.height())).mid(0, 3);
    const QString text = lines.join('\n');
    const QRect area = column.take(metrics.size(0, text) + QSize(2 * gaugePadding + 2, gaugePadding));
    sprites.paint(painter, area, "request " + text, [&](QPainter& canvas) {
        drawPlate(canvas, QRect({}, area.size()));
        canvas.setPen(gold);
        canvas.drawText(QRect({}, area.size()), Qt::AlignCenter, text);
    });
}

void paintJumpCharge(QPainter& painter, Sprites& sprites, const QRect& bounds, const client::ClientState& state) {
    if (!state.player.jumpCharge) {
        return;
    }
    const int percent = std::min(100, *state.player.jumpCharge * 100 / client::Player::fullChargeTicks);
    const int line = painter.fontMetrics().height() + 1;
    const QRect area = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignHCenter | Qt::AlignBottom, {11 * line, line + 8},
                                           bounds.adjusted(0, 0, 0, -bounds.height() / 8));
    sprites.paint(painter, area, qformat("jump {}", percent), [&](QPainter& canvas) {
        const QRect whole({}, area.size());
        drawPlate(canvas, whole);
        drawBar(canvas, whole.adjusted(4, 4, -4, -4), static_cast<float>(percent) / 100, QColor(44, 150, 110), "Jump",
                qformat("{}%", percent));
    });
}

void paintDeathSign(QPainter& painter, Sprites& sprites, const QRect& bounds, const client::ClientState& state) {
    const client::VitalLevel health = state.slice<client::Character>().health();
    if (health.current > 0 || health.maximum == 0) {
        return;
    }
    const int line = painter.fontMetrics().height();
    const QRect area = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {19 * line, 5 * line},
                                           bounds.adjusted(0, 0, 0, -bounds.height() / 3));
    sprites.paint(painter, area, "dead", [&](QPainter& canvas) {
        drawPlate(canvas, QRect({}, area.size()));
        canvas.setPen(faintInk);
        canvas.drawText(QRect(0, 3 * line, area.width(), line + 4), Qt::AlignCenter, "You will wake again shortly.");
        QFont large = boldened(canvas.font());
        large.setPixelSize(line * 3 / 2);
        canvas.setFont(large);
        canvas.setPen(QColor(240, 96, 88));
        canvas.drawText(QRect(0, line / 2, area.width(), line * 5 / 2), Qt::AlignCenter, "You have died");
    });
}

} // namespace ps::panels::hud
