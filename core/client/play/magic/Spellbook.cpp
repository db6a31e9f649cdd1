#include "core/client/Answers.h"
#include "core/client/Features.h"
#include "core/client/play/character/Character.h"
#include "core/client/play/magic/Enchantments.h"
#include "core/client/play/magic/Magic.h"
#include "core/client/play/magic/SpellTables.h"
#include "core/net/messages/Magic.h"
#include "core/world/Assets.h"

#include <algorithm>

namespace ps::client {
namespace {

void onBarsAtLogin(Step& step, const net::PlayerDescription& description) {
    SpellBars& own = step.state.edit<SpellBars>();
    own = {.tables = step.assets.shared<SpellTables>()};
    const auto& sent = description.options.spellBars;
    std::copy_n(sent.begin(), std::min(sent.size(), own.bars.size()), own.bars.begin());
}

void onSpellLearnt(Step& step, const net::SpellLearnt& news) {
    constexpr float usualLikelihood = 2; // of no meaning for a player
    step.state.edit<Character>().spells.set(news.spell.spell, usualLikelihood);
}

void onSpellForgotten(Step& step, const net::SpellForgotten& news) {
    std::erase_if(step.state.edit<Character>().spells.entries,
                  [&news](const auto& each) { return each.key == news.spell.spell; });
}

void onAddedToBar(Step& step, const net::AddToSpellBar& change) {
    if (change.bar >= SpellBars::count || !knowsSpell(step.state, change.spell)) {
        return;
    }
    std::vector<std::uint32_t>& bar = step.state.edit<SpellBars>().bars[change.bar];
    if (bar.size() < SpellBars::longest && std::ranges::count(bar, change.spell) == 0) {
        bar.insert(bar.begin() + std::min<std::ptrdiff_t>(change.index, std::ssize(bar)), change.spell);
    }
}

void onRemovedFromBar(Step& step, const net::RemoveFromSpellBar& change) {
    if (change.bar < SpellBars::count) {
        std::erase(step.state.edit<SpellBars>().bars[change.bar], change.spell);
    }
}

/// False if it was not there.
bool clearFromBar(Step& step, std::uint32_t spell, std::uint32_t bar) {
    if (bar >= SpellBars::count || std::ranges::count(step.state.slice<SpellBars>().bars[bar], spell) == 0) {
        return false;
    }
    const net::RemoveFromSpellBar change{spell, bar};
    step.send(change);
    onRemovedFromBar(step, change);
    return true;
}

Outcome putOnBar(Step& step, const command::PutOnBar& wish) {
    if (wish.bar >= SpellBars::count || !knowsSpell(step.state, wish.spell)) {
        return Outcome::refused(wish.bar >= SpellBars::count ? "There are only eight spell bars."
                                                             : "That spell is not in your spellbook.");
    }
    clearFromBar(step, wish.spell, wish.bar);
    const auto length = static_cast<std::uint32_t>(step.state.slice<SpellBars>().bars[wish.bar].size());
    if (length >= SpellBars::longest) {
        return Outcome::refused("That bar is full.");
    }
    const net::AddToSpellBar change{wish.spell, std::min(wish.place, length), wish.bar};
    step.send(change);
    onAddedToBar(step, change);
    return Outcome::done();
}

Outcome takeOffBar(Step& step, const command::TakeOffBar& wish) {
    return clearFromBar(step, wish.spell, wish.bar) ? Outcome::done()
                                                    : Outcome::refused("That spell is not on that bar.");
}

Outcome forgetSpell(Step& step, const command::Forget& wish) {
    if (!knowsSpell(step.state, wish.spell)) {
        return Outcome::refused("That spell is not in your spellbook.");
    }
    step.send(net::ForgetSpell{wish.spell});
    const auto forgotten = [spell = wish.spell](Step& later) -> std::optional<Outcome> {
        if (knowsSpell(later.state, spell)) {
            return std::nullopt;
        }
        for (std::uint32_t bar = 0; bar < SpellBars::count; ++bar) { // a server would leave it there
            clearFromBar(later, spell, bar);
        }
        return Outcome::done();
    };
    return pendingUnlessIgnored(step, "the spell to be forgotten", forgotten, "The server kept the spell in your book.",
                                physics::ticksPerSecond);
}

} // namespace

void addMagic(Features& features) {
    features.onMessage(onBarsAtLogin, onSpellLearnt, onSpellForgotten, onAddedToBar, onRemovedFromBar);
    features.onCommand(putOnBar, takeOffBar, forgetSpell);
    addCasting(features);
    addEnchantmentClocks(features);
    addMagicWords(features);
}

bool knowsSpell(const ClientState& state, std::uint32_t spell) {
    return std::ranges::any_of(state.slice<Character>().spells.entries,
                               [spell](const auto& each) { return each.key == spell; });
}

std::string describe(const SpellBars& bars) {
    std::string text = "spell bars";
    for (const std::vector<std::uint32_t>& bar : bars.bars) {
        text += " |";
        for (const std::uint32_t spell : bar) {
            text += fmt::format(" {}", spell);
        }
    }
    return text;
}

void command::layout(Archive& io, Cast& cast) {
    io.field("spell", cast.spell);
    io.field("target", cast.target);
}

void command::layout(Archive& io, Forget& forgetting) {
    io.field("spell", forgetting.spell);
}

void command::layout(Archive& io, PutOnBar& change) {
    io.field("spell", change.spell);
    io.field("bar", change.bar);
    io.field("place", change.place);
}

void command::layout(Archive& io, TakeOffBar& change) {
    io.field("spell", change.spell);
    io.field("bar", change.bar);
}

} // namespace ps::client
