#include "core/client/Answers.h"
#include "core/client/Features.h"
#include "core/client/motion/MotionRules.h"
#include "core/client/play/combat/Combat.h"
#include "core/client/play/magic/Magic.h"
#include "core/client/play/magic/SpellTables.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Items.h"
#include "core/net/messages/Magic.h"
#include "core/world/Assets.h"

namespace ps::client {
namespace {

constexpr const char* awaitingBolt = "the bolt to land";

/// ACE says these in words alone, and then ends the cast as if all had gone well.
std::optional<Outcome> claimFailureInWords(Step& step, bool mayBeResisted) {
    std::string text;
    if (const auto* const line = step.received<net::SystemChat>();
        line != nullptr && line->type == net::ChatType::Magic) {
        text = line->text;
    } else if (const auto* const passing = step.received<net::TransientText>()) {
        text = passing->text;
    }
    const auto says = [&text](std::string_view words) { return text.find(words) != std::string::npos; };
    const bool failed = (mayBeResisted && says(" resists your spell")) || says(" cannot be cast on ") ||
                        text.starts_with("You fail to affect ") || text.starts_with("Your movement disrupted");
    if (!failed || !step.claim()) {
        return std::nullopt;
    }
    return Outcome::refused(text.ends_with('.') || text.ends_with('!') ? text : text + '.');
}

/// None unless the event's message creates a projectile beside the player.
ObjectId boltJustLaunched(const Step& step) {
    constexpr float beside = 5; // metres
    const auto* const creation = step.received<net::CreateObject>();
    const Object* const bolt = creation != nullptr ? step.object(creation->object) : nullptr;
    if (bolt == nullptr || (bolt->physicsState & net::physics_state::missile) == 0) {
        return {};
    }
    const Position here = step.state.position();
    return glm::distance(bolt->position().originIn(here.landblock()), here.frame.origin) < beside ? bolt->id()
                                                                                                  : ObjectId();
}

/// A bolt may still be in the air when the cast has ended, and is resisted only when it strikes.
Outcome untilBoltLands(const Step& step, ObjectId id) {
    const auto done = [](Step&) { return std::optional(Outcome::done()); };
    const auto flying = [id, done](Step& later) -> std::optional<Outcome> {
        if (std::optional<Outcome> failure = claimFailureInWords(later, true)) {
            return failure;
        }
        const Object* const bolt = later.object(id);
        return bolt == nullptr || bolt->hidden() ? done(later) : std::nullopt;
    };
    return pendingFor(step, 6 * physics::ticksPerSecond, awaitingBolt, flying, done);
}

bool hearsOwnWords(const Step& step) {
    const auto* const words = step.received<net::HearSpeech>();
    return words != nullptr && words->type == net::ChatType::Spellcasting && words->sender == step.state.player.id;
}

/// Every cast ends with UseDone. A failure is often told before it, and UseDone then has no error.
struct CastWatch {
    std::optional<Outcome> operator()(Step& step) const {
        // Once the words are said, "too busy" is the answer to something tried meanwhile.
        if (const auto* const end = step.received<net::UseDone>();
            end != nullptr && !(begun && end->error == net::ErrorCode::TooBusy) && step.claim()) {
            if (end->error != net::ErrorCode::None) {
                return refusalFor(step, end->error);
            }
            if (failure) {
                return failure;
            }
            return bolt ? untilBoltLands(step, bolt) : Outcome::done();
        }
        CastWatch next = *this;
        if (!begun && hearsOwnWords(step)) {
            next.begun = true;
        } else if (const ObjectId launched = projectile && !bolt ? boltJustLaunched(step) : ObjectId()) {
            next.bolt = launched;
        } else if (std::optional<Outcome> told = failure ? std::nullopt : claimFailure(step)) {
            next.failure = std::move(told);
        } else {
            return std::nullopt;
        }
        return Outcome::pending(awaited, std::move(next));
    }

    std::optional<Outcome> claimFailure(Step& step) const {
        const auto* const notice = step.received<net::WeenieError>();
        if (notice != nullptr && notice->code == net::ErrorCode::TooBusy) {
            return std::nullopt; // of something tried meanwhile: a cast is told so by its UseDone
        }
        if (std::optional<Outcome> refusal = claimRefusal(step)) {
            return notice != nullptr ? refusalFor(step, notice->code) : refusal;
        }
        return claimFailureInWords(step, !projectile || bolt);
    }

    Outcome refusalFor(const Step& step, net::ErrorCode code) const {
        constexpr net::ErrorCode noComponents{0x400};
        constexpr net::ErrorCode fizzled{0x402};
        if (code == fizzled) {
            return Outcome::refused("Your spell fizzled.");
        }
        Outcome refusal = refusedByServer(code);
        const std::shared_ptr<const SpellTables> tables = step.assets.shared<SpellTables>();
        if (const dat::Spell* const known = code == noComponents ? tables->find(spell) : nullptr) {
            const std::string missing = missingComponents(step.state, *tables, *known);
            refusal.text += missing.empty() ? "" : fmt::format(" Missing: {}.", missing);
        }
        return refusal;
    }

    std::string awaited;
    std::uint32_t spell = 0;
    bool projectile = false;
    bool begun = false;
    ObjectId bolt;
    std::optional<Outcome> failure;
};

bool isProjectile(const dat::Spell& spell) {
    using enum dat::SpellKind;
    return spell.kind == Projectile || spell.kind == LifeProjectile || spell.kind == EnchantmentProjectile;
}

/// None for a spell that takes no target, and nothing if it lacks one.
std::optional<ObjectId> targetOfCast(const ClientState& state, const dat::Spell& spell, ObjectId named) {
    if (spell.targetTypes == 0) {
        return ObjectId();
    }
    if ((spell.flags & dat::Spell::SelfTargeted) != 0) {
        return state.player.id;
    }
    if (named) {
        return named;
    }
    const bool kindly = (spell.flags & dat::Spell::Beneficial) != 0;
    if (const Object* const selected = state.object(state.slice<Combat>().target)) {
        return kindly && isMonster(*selected) ? state.player.id : selected->id();
    }
    return kindly ? std::optional(state.player.id) : std::nullopt;
}

Outcome sendCast(Step& step, ObjectId target, const CastWatch& watch) {
    reportRelease(step);
    reportPosition(step); // the server judges range from what it last heard
    if (target) {
        step.send(net::CastOnTarget{target, watch.spell});
    } else {
        step.send(net::CastUntargeted{watch.spell});
    }
    return Outcome::pending(watch.awaited, watch);
}

Outcome attemptCast(Step& step, const command::Cast& wish) {
    const std::shared_ptr<const SpellTables> tables = step.assets.shared<SpellTables>();
    const dat::Spell* const spell = tables->find(wish.spell);
    if (!step.state.playing()) {
        return Outcome::refused("You cannot do that in portal space.");
    }
    if (!knowsSpell(step.state, wish.spell)) {
        return Outcome::refused(fmt::format("{} is not in your spellbook.", tables->nameOf(wish.spell)));
    }
    if (spell == nullptr) {
        return Outcome::refused(fmt::format("The open DAT files do not have spell {}.", wish.spell));
    }
    if (fightingMode(step.state) != net::CombatMode::Magic) {
        return Outcome::refused("Wield a wand, staff or orb to cast spells.");
    }
    const std::optional<ObjectId> target = targetOfCast(step.state, *spell, wish.target);
    if (!target) {
        return Outcome::refused(fmt::format("Select a target for {}.", spell->name));
    }
    if (wish.target && *target != wish.target) {
        return Outcome::refused(fmt::format("{} cannot be cast on another.", spell->name));
    }
    if (const Object* const other = step.object(wish.target); other != nullptr && other->id() != step.state.player.id) {
        selectObject(step, wish.target);
    }
    const CastWatch watch{spell->name + " to be cast", spell->id, isProjectile(*spell)};
    if (step.state.slice<Combat>().mode == net::CombatMode::Magic) {
        return sendCast(step, *target, watch);
    }
    changeCombatMode(step, net::CombatMode::Magic);
    const auto ready = [aimedAt = *target, watch](Step& later) {
        return toldCombatMode(later) == net::CombatMode::Magic ? std::optional(sendCast(later, aimedAt, watch))
                                                               : std::nullopt;
    };
    return pendingFor(step, 10 * physics::ticksPerSecond, "the server to change the stance", ready,
                      [](Step&) { return Outcome::refused("The server did not let you into magic mode."); });
}

bool isCastUnderWay(const Request& request) {
    return request.pending() && request.command.as<command::Cast>() != nullptr && request.outcome.text != awaitingBolt;
}

/// One cast can wait its turn. Sent at once it would be refused, and that would be taken for the end of the first.
Outcome castSpell(Step& step, const command::Cast& wish) {
    const auto begin = [wish](Step& first) {
        return persistWhileBusy(first, [wish](Step& now) { return attemptCast(now, wish); });
    };
    const std::deque<Request>& requests = step.state.slice<Requests>().recent;
    const auto earlier = std::ranges::find_if(requests, isCastUnderWay);
    if (earlier == requests.end()) {
        return begin(step);
    }
    if (std::ranges::count_if(requests, isCastUnderWay) > 1) {
        return Outcome::refused("You are casting, and another spell is waiting already.");
    }
    return Outcome::pending("the spell before to end", [begin, id = earlier->id](Step& later) {
        const Request* const before = later.state.slice<Requests>().find(id);
        return before != nullptr && isCastUnderWay(*before) ? std::nullopt : std::optional(begin(later));
    });
}

} // namespace

void addCasting(Features& features) {
    features.onCommand(castSpell);
}

} // namespace ps::client
