#include "core/client/console/ConsoleCommand.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/state/Gate.h"

namespace ps::client {
namespace {

bool hasArrived(const ClientState& state) {
    const Login& login = state.login;
    if (login.phase == Login::Phase::ChoosingCharacter && login.plan.choice == LoginPlan::Choice::Ask) {
        const bool none = login.characters.characters.empty();
        throw Error("{}", !login.problem.empty() ? login.problem
                          : none                 ? "the account has no character; create one in the window"
                                                 : "no character is in the world");
    }
    if (state.playing() && state.player.stranded) {
        throw Error("{}", state.teleport->problem);
    }
    return state.playing();
}

} // namespace

Arguments::Arguments(const CommandHelp& command, const QString& text)
    : m_command(command), m_text(text), m_words(text.simplified().split(' ', Qt::SkipEmptyParts)) {}

void Arguments::expectCount(int least, int most) const {
    if (count() < least || count() > most) {
        reject();
    }
}

float Arguments::number(int index, std::string_view name, float least, float most) const {
    bool read = false;
    const float value = m_words.value(index).toFloat(&read);
    if (!read || !(value >= least && value <= most)) {
        throw Error("expected {} to be a number from {} to {}, not '{}'", name, least, most, m_words.value(index));
    }
    return value;
}

int Arguments::whole(int index, std::string_view name, int least, int most) const {
    bool read = false;
    const int value = m_words.value(index).toInt(&read);
    if (!read || value < least || value > most) {
        throw Error("expected {} to be a whole number from {} to {}, not '{}'", name, least, most,
                    m_words.value(index));
    }
    return value;
}

void Arguments::reject() const {
    throw Error("expected: {}{}{}", m_command.name, m_command.arguments.empty() ? "" : " ", m_command.arguments);
}

std::optional<Wait> untilArrived(Desk desk) {
    if (hasArrived(desk.state())) {
        return std::nullopt;
    }
    const auto awaited = [desk] {
        const std::optional<Diagnosis> diagnosis = diagnose(desk.state());
        return desk.state().inPortalSpace() && diagnosis
                   ? "the end of the teleport. " + diagnosis->text
                   : fmt::format("the login, which is still {}", desk.state().login.phase);
    };
    return Wait{[desk](const Entry&) { return hasArrived(desk.state()); }, awaited};
}

void requirePlayer(Desk desk) {
    if (desk.session.source().isReplay()) {
        throw Error("a replay cannot be steered; go back to the local server to play");
    }
    if (desk.state().login.phase != Login::Phase::InWorld) {
        throw Error("no character is in the world");
    }
}

const Object& objectNamed(const ClientState& state, const std::string& name, Prefer prefer) {
    const std::vector<const Object*> belongings = state.belongings();
    const auto distanceTo = [&, here = state.position()](const Object& object) {
        if (object.inWorld()) {
            return glm::distance(object.position().originIn(here.landblock()), here.frame.origin);
        }
        if (std::ranges::find(belongings, &object) == belongings.end()) {
            return std::numeric_limits<float>::infinity(); // someone else has it
        }
        return prefer == Prefer::Carried ? 0 : std::numeric_limits<float>::max();
    };
    const QString wanted = qstr(name);
    const Object* best = nullptr;
    std::pair<bool, float> bestRank;
    for (const auto& [id, object] : state.objects) {
        const bool exact = wanted.compare(qstr(id), Qt::CaseInsensitive) == 0 ||
                           wanted.compare(qstr(object.name()), Qt::CaseInsensitive) == 0;
        if (exact || (id != state.player.id && qstr(object.name()).contains(wanted, Qt::CaseInsensitive))) {
            if (const std::pair rank(!exact, distanceTo(object)); best == nullptr || rank < bestRank) {
                best = &object;
                bestRank = rank;
            }
        }
    }
    if (best == nullptr) {
        throw Error("nothing near is called '{}'", name);
    }
    return *best;
}

} // namespace ps::client
