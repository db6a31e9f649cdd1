#include "core/server/features/Spells.h"

#include "core/base/Format.h"
#include "core/client/play/magic/Formula.h"
#include "core/net/messages/Chat.h"
#include "core/server/features/Creatures.h"
#include "core/server/features/Damage.h"
#include "core/server/features/Enchantments.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Projectiles.h"
#include "core/server/features/Sheet.h"
#include "core/server/features/Sounds.h"
#include "core/server/features/Spellbook.h"
#include "core/server/features/Travel.h"
#include "core/server/traits/CreatureTraits.h"

#include <algorithm>
#include <cstdlib>

namespace ps::server {
namespace {

/// A spell as it reaches its target.
struct SpellImpact {
    ServerState& server;
    WorldObject& caster;
    const dat::Spell& spell;
    WorldObject& target;

    void tell(const WorldObject& listener, const std::string& text) const {
        if (Player* const player = server.findPlayer(listener.id())) {
            server.send(*player, net::SystemChat{text, net::ChatType::Magic});
        }
    }

    /// `outcome` ends the sentence.
    void report(const std::string& outcome) const {
        const bool onSelf = &caster == &target;
        tell(caster, fmt::format("You cast {} on {}{}.", spell.name, onSelf ? "yourself" : target.name(), outcome));
        if (!onSelf) {
            tell(target, fmt::format("{} casts {} on you{}.", caster.name(), spell.name, outcome));
        }
        if (spell.targetEffect != 0) {
            server.broadcast(target, net::PlayEffect{target.id(), spell.targetEffect});
        }
    }

    bool isResisted() const {
        const auto* const fighter = caster.trait<Fighter>();
        if ((spell.flags & dat::Spell::Resistible) == 0 || isBeneficial(spell) ||
            (fighter == nullptr && server.findPlayer(caster.id()) == nullptr)) {
            return false;
        }
        const int skill = fighter != nullptr ? fighter->attackSkill : skillOf(caster, client::schoolOf(spell).skill);
        return !server.dice.chance(skillChance(skill, defenceOf(target, skill_number::magicDefence)));
    }

    void land(const SpellEffect& what) const {
        const Player* const victim = server.findPlayer(target.id());
        if (victim != nullptr && !victim->canAct()) {
            return;
        }
        if (const Player* const attacker = server.findPlayer(caster.id());
            attacker != nullptr && isLiveCreature(target) && !isBeneficial(spell)) {
            provoke(server, target, *attacker);
        }
        if (isResisted()) {
            tell(caster, fmt::format("{} resists your spell.", target.name()));
            tell(target, fmt::format("You resist the spell cast by {}.", caster.name()));
            for (const ObjectId id : {caster.id(), target.id()}) {
                if (Player* const player = server.findPlayer(id)) {
                    playSoundTo(server, *player, sound_cue::resistSpell);
                }
            }
        } else {
            std::visit(*this, what);
        }
    }

    void operator()(const effect::Boost& boost) const {
        const int amount = server.dice.roll(std::min(boost.least, boost.most), std::max(boost.least, boost.most));
        const bool ofHealth = boost.vital == net::VitalId::Health;
        const std::string_view other = boost.vital == net::VitalId::Stamina ? "stamina" : "mana";
        const VitalLevel before = vitalOf(server, target, boost.vital);
        const int change = std::clamp(amount, -before.current, before.most - before.current);
        report(fmt::format(", {} {} points of {}", amount < 0 ? "draining" : "restoring", std::abs(change),
                           ofHealth ? "health" : other));
        if (ofHealth && change < 0) {
            wound(server, caster, target, -change);
        } else if (Player* const player = server.findPlayer(target.id())) {
            changeVital(server, *player, boost.vital, change);
        } else if (ofHealth) {
            target.health += change;
            server.broadcast(target, healthUpdateOf(target));
        }
    }

    void operator()(const effect::Enchant& change) const {
        report({});
        enchant(server, target, caster.id(), spell, change, spell.duration);
    }

    void operator()(const effect::Bolt& bolt) const {
        const int damage =
            damageThrough(server, target, server.dice.roll(bolt.least, bolt.most), bolt.damageType, true);
        report(fmt::format(" for {} points of {} damage", damage, net::damageTypeName(bolt.damageType)));
        wound(server, caster, target, damage);
    }

    void operator()(const effect::Dispel&) const {
        report(dispelHarm(server, target) != 0 ? ", and what ailed is dispelled" : ", but there is nothing to dispel");
    }

    void operator()(const effect::Send& sending) const {
        if (Player* const player = server.findPlayer(target.id())) {
            report({});
            teleport(server, *player, sending.destination.value_or(target.home));
        }
    }
};

} // namespace

void takeEffect(ServerState& server, WorldObject& caster, const dat::Spell& spell, WorldObject& target) {
    const auto& effects = server.population().traits.valueOf<SpellEffects>().bySpell;
    const auto found = effects.find(spell.id);
    if (found == effects.end()) {
        return;
    }
    if (spell.casterEffect != 0) {
        server.broadcast(caster, net::PlayEffect{caster.id(), spell.casterEffect});
    }
    const auto* const bolt = std::get_if<effect::Bolt>(&found->second);
    if (bolt == nullptr || !caster.inWorld()) {
        SpellImpact{server, caster, spell, target}.land(found->second);
        return;
    }
    launch(server, caster, target, server.population().definition(bolt->projectile), bolt->velocity,
           [cast = &spell, what = &found->second](ServerState& later, WorldObject& source, WorldObject& struck) {
               if (struck.health > 0) {
                   SpellImpact{later, source, *cast, struck}.land(*what);
               }
           });
}

void speakWords(ServerState& server, const WorldObject& caster, const dat::Spell& spell) {
    if (const std::string words = spellRecords(server).components.wordsOf(spell); !words.empty()) {
        server.broadcast(caster, net::HearSpeech{words, caster.name(), caster.id(), net::ChatType::Spellcasting});
    }
}

} // namespace ps::server
