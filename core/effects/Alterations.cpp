#include "core/effects/Alterations.h"

#include "core/base/Plausible.h"
#include "core/effects/Arithmetic.h"
#include "core/effects/Updates.h"

#include <algorithm>

namespace ps::effects {

float Alterations::Change::valueAt(double now) const {
    const auto elapsed = static_cast<float>(std::max(now - start, 0.0));
    return elapsed < seconds ? from.x + (to.x - from.x) * (elapsed / seconds) : to.x;
}

void Alterations::Change::applyTo(PartLook& look, double now) const {
    const auto scrolled = [&](float speed) { return static_cast<float>(std::fmod(speed * (now - start), 1.0)); };
    const float value = std::clamp(valueAt(now), 0.0F, 1.0F);
    switch (quality) {
    case Quality::Translucency: look.opacity = 1 - value; break;
    case Quality::Luminosity: look.luminosity = value; break;
    case Quality::Diffuse: look.diffuse = value; break;
    case Quality::TextureShift: look.uvShift = {scrolled(to.x), scrolled(to.y)}; break;
    }
}

bool Alterations::apply(const dat::Hook& hook, double now) {
    using Kind = dat::HookKind;
    const auto is = [&hook](Kind whole, Kind part) { return hook.kind == whole || hook.kind == part; };
    if (const auto* fade = std::get_if<dat::FadeHook>(&hook.detail)) {
        const Quality light = is(Kind::Luminous, Kind::LuminousPart) ? Quality::Luminosity : Quality::Diffuse;
        add({is(Kind::Transparent, Kind::TransparentPart) ? Quality::Translucency : light, fade->part,
             Vec2(plausibleOrZero(fade->start)), Vec2(plausibleOrZero(fade->end)), now,
             plausibleOrZero(fade->seconds)});
    } else if (const auto* scroll = std::get_if<dat::TextureVelocityHook>(&hook.detail)) {
        add({Quality::TextureShift, scroll->part, Vec2(0), Vec2(plausibleOrZero(Vec3(scroll->velocity, 0))), now});
    } else if (const auto* scale = std::get_if<dat::ScaleHook>(&hook.detail)) {
        m_scale = {.from = Vec2(m_scale.valueAt(now)),
                   .to = Vec2(std::max(plausibleOrZero(scale->end), 0.0F)),
                   .start = now,
                   .seconds = plausibleOrZero(scale->seconds)};
    } else if (const auto* spin = std::get_if<dat::SpinHook>(&hook.detail)) {
        if (const Vec3 omega = plausibleOrZero(spin->omega); omega != m_switches.omega) {
            m_turned = glm::normalize(turnAt(now));
            m_omegaStart = now;
            m_switches.omega = omega;
        }
    } else if (const auto* flag = std::get_if<dat::SwitchHook>(&hook.detail)) {
        if (hook.kind == Kind::NoDraw) {
            m_switches.hidden = flag->on;
        } else {
            (hook.kind == Kind::SetLight ? m_switches.lightsOn : m_switches.ethereal) = flag->on;
        }
    } else {
        return false;
    }
    return true;
}

void Alterations::replacePart(std::uint8_t part, std::shared_ptr<const world::PartShape> shape) {
    m_switches.parts.resize(std::max(m_switches.parts.size(), std::size_t{part} + 1));
    m_switches.parts[part].shape = std::move(shape);
}

void Alterations::lookAt(double now, std::size_t partCount, ObjectLook& look) const {
    look = m_switches;
    look.scale = m_scale.valueAt(now);
    if (!m_changes.empty() || !look.parts.empty()) {
        look.parts.resize(partCount);
    }
    for (const Change& change : m_changes) {
        if (change.part == dat::wholeObject) {
            for (PartLook& part : look.parts) {
                change.applyTo(part, now);
            }
        } else if (const auto index = static_cast<std::size_t>(change.part); index < partCount) {
            change.applyTo(look.parts[index], now);
        }
    }
}

Quat Alterations::turnAt(double now) const {
    return turnBy(m_switches.omega, (now - m_omegaStart) / updateInterval) * m_turned;
}

bool Alterations::buildsOnThePast(const dat::Hook& hook, double now) const {
    if (const auto* spin = std::get_if<dat::SpinHook>(&hook.detail)) {
        return plausibleOrZero(spin->omega) != m_switches.omega;
    }
    return hook.kind == dat::HookKind::Scale && !hasCome(m_scale.start + m_scale.seconds, now);
}

bool Alterations::isChanging(double now) const {
    const auto goesOn = [now](const Change& change) {
        return change.quality == Quality::TextureShift ? change.to != Vec2(0) : now < change.start + change.seconds;
    };
    return m_switches.omega != Vec3(0) || goesOn(m_scale) || std::ranges::any_of(m_changes, goesOn);
}

void Alterations::add(Change change) {
    constexpr std::int32_t mostParts = 256;
    if (change.part < dat::wholeObject || change.part >= mostParts) {
        return;
    }
    const auto isOverruled = [&change](const Change& earlier) {
        return earlier.quality == change.quality && (earlier.part == change.part || change.part == dat::wholeObject);
    };
    // A loop gives the same velocity again and again, and the texture must not jump back each time.
    const auto running = std::ranges::find_if(m_changes, isOverruled);
    if (change.quality == Quality::TextureShift && running != m_changes.end() && running->to == change.to) {
        change.start = running->start;
    }
    std::erase_if(m_changes, isOverruled);
    m_changes.push_back(change);
}

} // namespace ps::effects
