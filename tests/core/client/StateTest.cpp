#include "core/base/QtText.h"
#include "core/client/Features.h"
#include "core/client/objects/Containment.h"
#include "core/session/EventRecord.h"
#include "tests/support/ClientRig.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"

#include <random>

namespace ps::test {

/// What the state keeps of the server's word, and how features plug into it.
class StateTest : public QObject {
    Q_OBJECT

    using Containment = client::Containment;

    static constexpr ObjectId pack{0x80000001};
    static constexpr ObjectId otherPack{0x80000009};
    static constexpr ObjectId coins{0x80000002};

    template <client::Private Held>
    struct Whisper {
        static constexpr client::CommandKind kind{"test.whisper", Held};

        static std::string describe() { return "Whisper"; }
    };

    struct Game : ClientRig {
        Game() {
            logIn(demoPlace("Town green"));
            net::CreateObject item{.object = pack, .game = {.name = "Pack", .itemType = net::item_type::container}};
            item.game.container = playerId;
            receive(item);
            item = {.object = coins, .game = {.name = "Pyreal"}};
            item.game.container = pack;
            receive(item);
        }
    };

    static std::vector<ObjectId> idsIn(const Containment& index, ObjectId holder) {
        std::vector<ObjectId> ids;
        for (const Containment::Content& content : index.contentsOf(holder)) {
            ids.push_back(content.id);
        }
        return ids;
    }

private slots:
    void aSliceIsAnotherOnlyAfterItsOwnChange() {
        Game game;
        const auto chat = game.state.slices.share<client::Chat>();
        const auto items = game.state.slices.share<Containment>();
        const client::ClientState before = game.state;
        game.apply(client::command::Face{90});
        game.tick(40);
        game.receive(net::SystemChat{"Hello"});
        QVERIFY(game.state.slices.share<Containment>() == items);
        QVERIFY(game.state.slices.share<client::Chat>() != chat);
        QVERIFY(before.slice<client::Chat>().lines.empty());
        game.receive(net::SetStackSize{.item = coins, .size = 250, .value = 250});
        QVERIFY(game.state.slices.share<Containment>() != items);
    }

    void loggingOffResetsEverySliceThatDoesNotAskToStay() {
        Game game;
        game.receive(net::SystemChat{"Hello"});
        game.receive(net::UpdateVitalLevel{.current = 12});
        game.apply(client::command::ToggleCombat{});
        game.receive(net::LogOffDone{});
        QVERIFY(game.state.slice<Containment>().contentsOf(ClientRig::playerId).empty());
        QVERIFY(game.state.slice<client::Combat>().mode == net::CombatMode::Peace);
        QCOMPARE(game.state.slice<client::Character>().health().current, 0);
        QCOMPARE(game.state.slice<client::Chat>().lines.size(), 1U);
    }

    void propertiesOfEveryTypeAreKeptLive() {
        Game game;
        game.receive(net::PlayerProperty<std::int64_t>{.key = 1, .value = 191'226'310'247});
        game.receive(net::ObjectProperty<double>{.object = ClientRig::playerId, .key = 4, .value = 0.25});
        game.receive(net::UpdateSkill{.id = 54, .skill = {.ranks = 9}});
        game.receive(net::ObjectProperty<bool>{.object = pack, .key = net::property::boolLocked, .value = true});
        game.receive(
            net::ObjectProperty<std::string>{.object = pack, .key = net::property::stringName, .value = "Sack"});
        game.receive(net::SetStackSize{.item = coins, .size = 250, .value = 251});
        const auto& character = game.state.slice<client::Character>();
        QCOMPARE(character.properties.int64s.valueOr(1, 0), 191'226'310'247);
        QCOMPARE(character.properties.floats.valueOr(4, 0), 0.25);
        QCOMPARE(character.skills.valueOr(54, {}).ranks, 9);
        QVERIFY(game.state.object(pack)->properties->bools.valueOr(net::property::boolLocked, false));
        QCOMPARE(game.state.object(pack)->name(), "Sack");
        QCOMPARE(game.state.object(coins)->stackSize(), 250);
        QCOMPARE(game.state.object(coins)->game().value, 251U);
    }

    void itemsAndPacksKeepPlacesOfTheirOwn() {
        constexpr ObjectId first{0x80000011};
        constexpr ObjectId second{0x80000012};
        Game game;
        game.receive(
            net::ViewContents{ClientRig::playerId, {{pack, net::ContainedKind::Container}, {first}, {second}}});
        game.receive(net::ItemContained{.item = coins, .container = ClientRig::playerId, .place = 1});
        QVERIFY(idsIn(game.state.slice<Containment>(), ClientRig::playerId) ==
                std::vector({pack, first, coins, second}));
        QVERIFY(game.state.slice<Containment>().contentsOf(pack).empty());
    }

    void aPackThatIsTakenAwayTakesItsContents() {
        Game game;
        QCOMPARE(game.state.belongings().size(), 2U);
        game.receive(net::ItemRemoved{pack});
        QVERIFY(game.state.belongings().empty() && game.state.object(coins) == nullptr);
    }

    void noMessageCanPutThePlayerInAPackOrRemoveThem() {
        Game game;
        game.receive(net::ItemContained{.item = ClientRig::playerId, .container = otherPack});
        game.receive(net::ViewContents{otherPack, {{ClientRig::playerId}}});
        game.receive(net::ItemRemoved{otherPack});
        QVERIFY(game.state.playing());
    }

    void noSeriesOfMovesPutsAnythingInsideItself() {
        std::minstd_rand random(14);
        const auto any = [&] { return ObjectId(static_cast<std::uint32_t>(1 + random() % 6)); };
        Containment index;
        for (int round = 0; round < 2000; ++round) {
            const ObjectId moved = any();
            index.put({moved}, any(), static_cast<std::uint32_t>(random() % 3));
            QVERIFY(!index.isWithin(moved, moved));
            const ObjectId holder = index.holderOf(moved);
            QCOMPARE(std::ranges::count(idsIn(index, holder), moved), holder ? 1 : 0);
        }
    }

    void theFingerprintSeesInventoryEnchantmentsAndCombat() {
        const std::vector messages{
            net::Message::from(net::ItemContained{.item = coins, .container = ClientRig::playerId}),
            net::Message::from(net::ItemWielded{coins, net::equip_slot::held}),
            net::Message::from(net::SetStackSize{.item = coins, .size = 2}),
            net::Message::from(net::UpdateEnchantment{{.spell = {7, 1}}}),
            net::Message::from(net::PlayerProperty<std::int32_t>{.key = net::property::intCombatMode, .value = 2}),
            net::Message::from(net::UpdateVitalLevel{.id = net::VitalId::Mana, .current = 3}),
            net::Message::from(net::SystemChat{"one"}),
            net::Message::from(net::SystemChat{"two"}),
            net::Message::from(net::PingResponse{})};
        const Game start;
        QSet<QString> prints;
        for (const net::Message& message : messages) {
            Game game = start;
            game.apply(client::event::Message{message});
            prints << fingerprint(game.state);
        }
        QCOMPARE(prints.size(), std::ssize(messages));
    }

    /// Stored, and printed in JSON. Add to this list, and never change it.
    void commandsKeepTheirTags() {
        QStringList tags;
        for (const auto& rule : client::allFeatures().commands()) {
            tags << qstr(rule.kind->tag);
        }
        const QString released =
            "chat.say combat.attack combat.select combat.toggle items.drop items.examine "
            "items.pick-up items.unwield items.use items.wield login.begin login.choose login.create "
            "login.log-off motion.face motion.jump-key motion.move motion.steer streaming.distance "
            "streaming.reload travel.die travel.place travel.recall travel.teleport";
        for (const QString& tag : released.split(' ')) {
            QVERIFY2(tags.contains(tag), qPrintable(tag));
        }
    }

    void aCommandWithoutAShortTagIsStoredUnderItsName() {
        const Position place = demoPlace("Library");
        Bytes bytes = session::encodeEvent({client::command::TeleportTo{place}});
        QVERIFY(session::decodeEvent(bytes).as<client::command::TeleportTo>()->position == place);
        bytes[22] = 'g';
        PS_VERIFY_ERROR(session::decodeEvent(bytes), "does not know ('gravel.teleport')");
    }

    void aCommandMustSayWhatInItIsPrivate() {
        QVERIFY(client::CommandBody<Whisper<client::Private::Nothing>>);
        QVERIFY(!client::CommandBody<Whisper<client::Private::Speech>>); // it has no redact()
        const client::Command speech = client::command::Say{"at dawn"};
        QCOMPARE(speech.redacted().describe(), "Say ");
    }
};

PS_TEST_SUITE(StateTest)

} // namespace ps::test

#include "StateTest.moc"
