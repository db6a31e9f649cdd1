#include "core/base/QtText.h"
#include "core/client/Step.h"
#include "core/client/play/people/Allegiance.h"

#include <QRegularExpression>

#include <algorithm>

namespace ps::client {
namespace {

/// What was typed for the capitals of a form.
struct OrderParts {
    std::string name; ///< NAME or TEXT.
    std::uint32_t level = 0;
};

struct AllegianceOrder {
    const char* form; ///< As the game's client takes it.
    void (*send)(Step&, const OrderParts&);
};

template <class Body>
void sendBare(Step& step, const OrderParts& /*parts*/) {
    step.send(Body{});
}

template <class Body, auto... Others>
void sendNamed(Step& step, const OrderParts& parts) {
    step.send(Body{parts.name, Others...});
}

template <class Body, std::uint32_t Action>
void sendNumbered(Step& step, const OrderParts& /*parts*/) {
    step.send(Body{Action});
}

void sendAppointment(Step& step, const OrderParts& parts) {
    step.send(net::AppointOfficer{parts.name, parts.level});
}

void sendOfficerTitle(Step& step, const OrderParts& parts) {
    step.send(net::SetOfficerTitle{parts.level, parts.name});
}

void sendChatKick(Step& step, const OrderParts& parts) {
    const QString reason = qstr(parts.name).section(',', 1).trimmed();
    step.send(net::BootFromAllegianceChat{qstr(parts.name).section(',', 0, 0).trimmed().toStdString(),
                                          reason.isEmpty() ? "no reason was given" : reason.toStdString()});
}

/// The first that fits is taken.
constexpr AllegianceOrder allegianceOrders[] = {
    {"info NAME", sendNamed<net::QueryAllegiance>},
    {"name", sendBare<net::QueryAllegianceName>},
    {"name set TEXT", sendNamed<net::NameAllegiance>},
    {"name clear", sendBare<net::ClearAllegianceName>},
    {"motd", sendBare<net::QueryMotd>},
    {"motd set TEXT", sendNamed<net::SetMotd>},
    {"motd clear", sendBare<net::ClearMotd>},
    {"officer", sendBare<net::ListOfficers>},
    {"officer list", sendBare<net::ListOfficers>},
    {"officer add LEVEL NAME", sendAppointment},
    {"officer set LEVEL NAME", sendAppointment},
    {"officer remove NAME", sendNamed<net::RemoveOfficer>},
    {"officer clear", sendBare<net::ClearOfficers>},
    {"title", sendBare<net::ListOfficerTitles>},
    {"title list", sendBare<net::ListOfficerTitles>},
    {"title set LEVEL TEXT", sendOfficerTitle},
    {"title clear", sendBare<net::ClearOfficerTitles>},
    {"boot -account NAME", sendNamed<net::BootFromAllegiance, true>},
    {"boot NAME", sendNamed<net::BootFromAllegiance, false>},
    {"ban list", sendBare<net::ListAllegianceBans>},
    {"ban add NAME", sendNamed<net::BanFromAllegiance>},
    {"ban remove NAME", sendNamed<net::LiftAllegianceBan>},
    {"chat kick NAME", sendChatKick},
    {"chat gag NAME", sendNamed<net::GagInAllegianceChat, true>},
    {"chat ungag NAME", sendNamed<net::GagInAllegianceChat, false>},
    {"lock", sendNumbered<net::LockAllegiance, net::lock_action::check>},
    {"lock check", sendNumbered<net::LockAllegiance, net::lock_action::check>},
    {"lock on", sendNumbered<net::LockAllegiance, net::lock_action::on>},
    {"lock off", sendNumbered<net::LockAllegiance, net::lock_action::off>},
    {"lock toggle", sendNumbered<net::LockAllegiance, net::lock_action::toggle>},
    {"lock bypass", sendNumbered<net::LockAllegiance, net::lock_action::listApproved>},
    {"lock bypass clear", sendNumbered<net::LockAllegiance, net::lock_action::clearApproved>},
    {"lock bypass NAME", sendNamed<net::ApproveVassal>},
    {"house", sendNumbered<net::AllegianceHouseAction, 1>},
    {"house guest open", sendNumbered<net::AllegianceHouseAction, 2>},
    {"house guest close", sendNumbered<net::AllegianceHouseAction, 3>},
    {"house storage open", sendNumbered<net::AllegianceHouseAction, 4>},
    {"house storage close", sendNumbered<net::AllegianceHouseAction, 5>},
};

/// Null if it has none of the forms.
const AllegianceOrder* parseAllegianceOrder(const QString& typed, OrderParts& parts) {
    for (const AllegianceOrder& order : allegianceOrders) {
        QString pattern = order.form;
        pattern.replace("LEVEL", "(?<level>[123])").replace("NAME", "(?<name>.+)").replace("TEXT", "(?<name>.+)");
        const QRegularExpression form(QRegularExpression::anchoredPattern(pattern),
                                      QRegularExpression::CaseInsensitiveOption);
        if (const QRegularExpressionMatch match = form.match(typed.simplified()); match.hasMatch()) {
            parts = {match.captured("name").toStdString(), match.captured("level").toUInt()};
            return &order;
        }
    }
    return nullptr;
}

} // namespace

std::string faultInAllegianceCommand(const QString& rest) {
    if (OrderParts parts; parseAllegianceOrder(rest, parts) != nullptr) {
        return {};
    }
    QStringList words;
    QStringList forms;
    for (const AllegianceOrder& order : allegianceOrders) {
        words << QString(order.form).section(' ', 0, 0);
        if (words.back().compare(rest.section(' ', 0, 0), Qt::CaseInsensitive) == 0) {
            forms << order.form;
        }
    }
    words.removeDuplicates();
    return fmt::format("After allegiance, write one of: {}.{}", (forms.isEmpty() ? words : forms).join(", "),
                       forms.join(' ').contains("LEVEL") ? " LEVEL is 1, 2 or 3." : "");
}

Outcome typeAllegianceCommand(Step& step, const QString& rest) {
    OrderParts parts;
    const AllegianceOrder* const order = parseAllegianceOrder(rest, parts);
    if (order == nullptr) {
        return Outcome::refused(faultInAllegianceCommand(rest));
    }
    order->send(step, parts);
    step.state.edit<Allegiance>().stale = true;
    return untilReadOrQuiet(step);
}

} // namespace ps::client
