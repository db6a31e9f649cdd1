#include "core/control/ItemCommandText.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/play/items/Books.h"
#include "core/client/play/items/Containers.h"
#include "core/client/play/items/Items.h"
#include "core/client/play/items/Shortcuts.h"
#include "core/client/play/questions/Questions.h"

#include <QRegularExpression>

#include <algorithm>

namespace ps::control {
namespace {

/// Its name if that can mean nothing else, since an id may differ from one run to the next.
std::string quotedObject(ObjectId id, const client::ClientState& state) {
    static const QRegularExpression awkward("[\"#;@]");
    if (id == state.player.id) {
        return "me";
    }
    const client::Object* const object = state.object(id);
    const QString name = object != nullptr ? qstr(object->name()) : QString();
    const auto namesakes = std::ranges::count_if(state.objects, [&name](const auto& other) {
        return name.compare(qstr(other.second.name()), Qt::CaseInsensitive) == 0;
    });
    const bool plain = !name.isEmpty() && name == name.simplified() && !name.contains(awkward);
    return plain && namesakes == 1 ? fmt::format("\"{}\"", name) : toString(id);
}

std::string writtenText(const std::string& text) {
    return text.empty() ? "" : fmt::format(" \"{}\"", qstr(text).remove('\r').replace('\n', "\\n"));
}

std::string amountText(int amount) {
    return amount == 0 ? "" : fmt::format(" {}", amount);
}

std::string putText(const client::command::Put& put, const client::ClientState& state) {
    const std::string item = quotedObject(put.item, state);
    const std::string into = put.container ? " into " + quotedObject(put.container, state) : "";
    if (put.amount != 0) {
        return fmt::format("split {} {}{}", item, put.amount, into);
    }
    return put.container ? fmt::format("put {}{} at {}", item, into, put.place + 1) : "pickup " + item;
}

std::string movingText(const client::Command& given, const client::ClientState& state) {
    namespace request = client::command;
    const auto name = [&state](ObjectId id) { return quotedObject(id, state); };
    if (const auto* const put = given.as<request::Put>()) {
        return putText(*put, state);
    }
    if (const auto* const merge = given.as<request::Merge>()) {
        return fmt::format("merge {} into {}{}", name(merge->item), name(merge->stack), amountText(merge->amount));
    }
    if (const auto* const drop = given.as<request::DropSome>()) {
        return drop->amount == 0 ? "drop " + name(drop->item)
                                 : fmt::format("split {} {} drop", name(drop->item), drop->amount);
    }
    if (const auto* const wield = given.as<request::WieldIn>()) {
        return wield->amount == 0 ? "wield " + name(wield->item)
                                  : fmt::format("split {} {} wield", name(wield->item), wield->amount);
    }
    if (const auto* const give = given.as<request::Give>()) {
        return fmt::format("give {} to {}{}", name(give->item), name(give->recipient), amountText(give->amount));
    }
    const auto* const apply = given.as<request::Apply>();
    return apply != nullptr ? fmt::format("apply {} to {}", name(apply->item), name(apply->target)) : "";
}

} // namespace

std::string itemCommandText(const client::Command& given, const client::ClientState& state) {
    namespace request = client::command;
    if (const auto* const write = given.as<request::Write>()) {
        return fmt::format("write {} {}{}", quotedObject(write->item, state), write->page + 1,
                           writtenText(write->text));
    }
    if (const auto* const tear = given.as<request::TearOut>()) {
        return fmt::format("tear {} {}", quotedObject(tear->item, state), tear->page + 1);
    }
    if (const auto* const inscribe = given.as<request::Inscribe>()) {
        return "inscribe " + quotedObject(inscribe->item, state) + writtenText(inscribe->text);
    }
    if (const auto* const shortcut = given.as<request::SetShortcut>()) {
        return fmt::format("shortcut {} {}", shortcut->index + 1,
                           shortcut->item ? quotedObject(shortcut->item, state) : "none");
    }
    if (const auto* const answer = given.as<request::Answer>()) {
        return answer->yes ? "answer yes" : "answer no";
    }
    if (given.as<request::Loot>() != nullptr) {
        return "loot";
    }
    if (given.as<request::CloseBook>() != nullptr) {
        return "close book";
    }
    return given.as<request::CloseContainer>() != nullptr ? "close" : movingText(given, state);
}

} // namespace ps::control
