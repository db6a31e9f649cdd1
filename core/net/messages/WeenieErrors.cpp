#include "core/net/messages/WeenieErrors.h"

#include "core/base/Format.h"

#include <algorithm>
#include <array>

namespace ps::net {
namespace {

struct ErrorSentence {
    std::uint32_t code;
    std::string_view text; ///< An underscore is the blank. Empty for codes that only steer the client.
};

constexpr auto errorSentences = std::to_array<ErrorSentence>({
    {0x0000, ""},
    {0x001D, "You are too busy."},
    {0x001E, "_ is too busy to accept gifts."},
    {0x0020, "That item cannot be moved there."},
    {0x0024, "You cannot jump while in the air."},
    {0x0026, "That is not a valid command."},
    {0x0028, "Someone else is using that."},
    {0x0029, "That cannot be picked up."},
    {0x002A, "You are too encumbered to carry that."},
    {0x002B, "_ cannot carry any more."},
    {0x0036, ""},
    {0x0037, "It is no longer there."},
    {0x0038, "There is no such object."},
    {0x0039, "You cannot get there."},
    {0x003A, "You cannot do that while dead."},
    {0x003B, ""},
    {0x003C, ""},
    {0x003D, "That is too far away."},
    {0x003E, "You are too tired to do that."},
    {0x003F, "You cannot crouch in combat."},
    {0x0040, "You cannot sit in combat."},
    {0x0041, "You cannot lie down in combat."},
    {0x0042, "You cannot pose in combat."},
    {0x0044, "You must be standing to pose."},
    {0x0048, "You cannot jump from this position."},
    {0x0049, "You are carrying too much to jump."},
    {0x004A, "You killed yourself."},
    {0x004E, "You cannot affect anyone, so _ is unharmed."},
    {0x004F, "_ cannot be harmed."},
    {0x0051, "You are not a player killer, so _ is unharmed."},
    {0x0052, "_ is not a player killer."},
    {0x03EE, "The container is closed."},
    {0x03EF, "_ is not accepting gifts."},
    {0x03F0, "That cannot be worn or wielded there."},
    {0x03F1, "You cannot change combat mode now."},
    {0x03F2, "Something is already worn or wielded there."},
    {0x03F3, "Something that you wear or wield is in the way."},
    {0x03F5, "You cannot wield that."},
    {0x03F6, "You cannot drop that."},
    {0x03F7, "You are too tired to attack."},
    {0x03F8, "You are out of ammunition."},
    {0x03F9, "Your attack misfired."},
    {0x03FE, "You do not know that spell."},
    {0x03FF, "That is the wrong kind of target."},
    {0x0400, "You lack components for that spell."},
    {0x0401, "You do not have enough mana."},
    {0x0402, "Your spell fizzled."},
    {0x0420, "Your level is too low."},
    {0x0421, "Your level is too high."},
    {0x0422, "There is no such channel."},
    {0x0423, "You cannot use that channel."},
    {0x0426, "That item is attuned to you, and cannot be dropped or given."},
    {0x042A, "You cannot do that while attacking."},
    {0x042C, "You have no target."},
    {0x042F, "You cannot unwield that."},
    {0x043A, "You must be at peace to do that."},
    {0x043C, "Your hands must be free."},
    {0x043E, "You have solved this quest too recently."},
    {0x043F, "You have solved this quest too many times."},
    {0x0445, "That item can be picked up only as part of a quest."},
    {0x0474, "You must complete a quest to use that portal."},
    {0x0493, "There is no such character."},
    {0x0498, "You have moved too far."},
    {0x0499, "That is not a valid place to teleport to."},
    {0x049B, "You fail to attune to the lifestone."},
    {0x049C, "You moved too far to attune to the lifestone."},
    {0x049D, "You attune to the lifestone."},
    {0x049E, "You must attune to a lifestone before you can recall to one."},
    {0x049F, "You fail to recall to the lifestone."},
    {0x04A6, "You fail to teleport."},
    {0x04A7, "You have been teleported too recently."},
    {0x04AA, "Players may not use that portal."},
    {0x04AB, "You are not powerful enough to use that portal."},
    {0x04AC, "You are too powerful to use that portal."},
    {0x04AF, "That is already unlocked."},
    {0x051B, "You have entered the _ channel."},
    {0x051C, "You have left the _ channel."},
    {0x051D, ""},
    {0x051E, "_ will not receive your message."},
    {0x051F, "Your message was blocked: _"},
    {0x052B, "That person is not available now."},
    {0x0547, "You must wait _ before speaking again."},
    {0x054D, "The _ is in use."},
});

} // namespace

std::string explain(ErrorCode code, std::string_view blank) {
    const auto number = static_cast<std::uint32_t>(code);
    const auto found = std::ranges::find(errorSentences, number, &ErrorSentence::code);
    if (found == errorSentences.end()) {
        return fmt::format("The server sent notice 0x{:04X}{}{}.", number, blank.empty() ? "" : ": ", blank);
    }
    std::string text(found->text);
    if (const std::size_t at = text.find('_'); at != std::string::npos) {
        text.replace(at, 1, blank);
    }
    return text;
}

} // namespace ps::net
