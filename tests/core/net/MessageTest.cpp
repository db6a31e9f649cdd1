#include "core/net/Message.h"

#include "core/net/layouts/Registry.h"
#include "core/net/messages/Appraisal.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Combat.h"
#include "core/net/messages/Objects.h"
#include "core/net/messages/Player.h"
#include "tests/support/Mutation.h"
#include "tests/support/TestSuite.h"

#include <algorithm>

namespace ps::test {
namespace {

using net::Message;

net::CreateObject dressedObject() {
    return {
        .object = ObjectId(0x80000001),
        .appearance = {DataId(0x0400007E),
                       {{DataId(0x04001FDF), 24, 8}},
                       {{16, DataId(0x05000098), DataId(0x0500A1FD)}},
                       {{1, DataId(0x01004817)}}},
        .physics = {.state = net::physics_state::gravity,
                    .movement =
                        net::Movement{.state = {.forward = 7, .forwardSpeed = 1.5F, .actions = {{0x87, 2, true, 1}}}},
                    .position = Position{CellId(0x8C0401AD), {{12.3F, -30.4F, 0.005F}}},
                    .setup = DataId(0x02000001),
                    .children = std::vector<net::Attachment>{{ObjectId(9), 1}},
                    .scale = 1.2F,
                    .sequences = {1, 2, 3, 4, 5, 6, 7, 8, 9}},
        .game = {.name = "Bael’Zharon",
                 .classId = 40000,
                 .icon = DataId(0x06001036),
                 .flags = net::object_flag::hasSecondHeader,
                 .useRadius = 2,
                 .iconUnderlay = DataId(0x0600F31F),
                 .material = 64,
                 .petOwner = ObjectId(5)}};
}

net::PlayerDescription describedPlayer(Bytes windowLayout) {
    net::PlayerDescription player{
        .attributes = net::Attributes{.strength = {1, 50, 3}, .mana = {0, 0, 0, 100}},
        .skills = net::Table<net::Skill>{{{net::skill_id::run, {.ranks = 12}}}},
        .enchantments = net::Enchantments{.adding = {{.spellSet = 3}}, .vitae = net::Enchantment{}},
        .options = {.shortcuts = {{1, ObjectId(4)}}, .timestampFormat = "%H", .windowLayout = std::move(windowLayout)},
        .inventory = {{ObjectId(0x80000002)}},
        .equipped = {{ObjectId(0x80000003), net::equip_slot::meleeWeapon}}};
    player.properties.strings.set(net::property::stringName, "Tamsin");
    player.properties.bools.set(1, true);
    player.properties.positions.set(14, {CellId(0xA9B40022)});
    return player;
}

/// One window at x = 40.
Bytes oneWindow() {
    return {2,    0, 0, 0,    0, 1, 0x8C, 0, 0, 0x10, 0x8C, 0, 0, 0x10, 1,  0, 0, 0,
            0x8B, 0, 0, 0x10, 0, 1, 0x86, 0, 0, 0x10, 0x86, 0, 0, 0x10, 40, 0, 0, 0};
}

net::Appraisal fullAppraisal() {
    net::Appraisal appraisal{
        .object = ObjectId(3),
        .spells = std::vector<std::uint32_t>{1, 2},
        .armour = net::ArmourProfile{.cold = 2},
        .creature = net::CreatureProfile{5, 10, net::CreatureAttributes{.focus = 7}, net::Highlights{1, 1}},
        .weapon = net::WeaponProfile{.damage = 9},
        .hook = net::HookProfile{},
        .resistanceHighlights = net::Highlights{2, 0},
        .armourLevels = std::array<std::uint32_t, 9>{1, 2, 3}};
    appraisal.properties.floats.set(5, 0.25);
    return appraisal;
}

template <class Body>
bool survivesTheWire(const Body& body) {
    const Message sent = Message::from(body);
    const Message received = Message::decode(sent.direction(), sent.bytes());
    return received.is<Body>() && *received.as<Body>() == body;
}

} // namespace

class MessageTest : public QObject {
    Q_OBJECT

private slots:
    void optionalFieldsSurviveTheWire() {
        QVERIFY(survivesTheWire(dressedObject()));
        QVERIFY(survivesTheWire(net::CreateObject{}));
        QVERIFY(survivesTheWire(describedPlayer({})));
        QVERIFY(survivesTheWire(net::PlayerDescription{}));
        QVERIFY(survivesTheWire(fullAppraisal()));
    }

    void gameplayOptionsAreDescribed() {
        QVERIFY(survivesTheWire(describedPlayer(oneWindow())));
        const Field fields = Message::from(describedPlayer(oneWindow())).describe();
        QCOMPARE(fields.child("gameplay_options")->child("windows")->children.at(0).child("x")->summary(), "40");
    }

    void unreadableGameplayOptionsDoNotHideTheInventory() {
        QVERIFY(survivesTheWire(describedPlayer(Bytes(24, 0x5A))));
    }

    void eventsAndActionsCarryTheirHeaders() {
        const Message event =
            Message::from(net::UseDone{net::ErrorCode::TooBusy}).withEventHeader(ObjectId(0x50000011), 5);
        QCOMPARE(event.bytes(), (Bytes{0xB0, 0xF7, 0, 0, 0x11, 0, 0, 0x50, 5, 0, 0, 0, 0xC7, 1, 0, 0, 0x1D, 0, 0, 0}));
        QVERIFY(Message::decode(event.direction(), event.bytes()).recipient() == ObjectId(0x50000011));
        QCOMPARE(event.as<net::UseDone>()->error, net::ErrorCode::TooBusy);

        const Message action = Message::from(net::LoginComplete{}).withActionCounter(3);
        QCOMPARE(action.bytes(), (Bytes{0xB1, 0xF7, 0, 0, 3, 0, 0, 0, 0xA1, 0, 0, 0}));
        QCOMPARE(action.name(), "LoginComplete");
        QVERIFY(action.is<net::LoginComplete>() && !action.is<net::Suicide>());
    }

    void oneOpcodeIsTwoMessagesByDirection() {
        QVERIFY(Message::decode(net::Direction::ToClient, {0x53, 0xF6, 0, 0}).is<net::LogOffDone>());
        QVERIFY(Message::decode(net::Direction::ToServer, {0x53, 0xF6, 0, 0, 1, 0, 0, 0}).is<net::LogOffRequest>());
    }

    void anUnknownMessageIsKeptAndShown() {
        const Bytes bytes{0xE8, 0xF7, 0, 0, 1, 2, 3};
        const Message message = Message::decode(net::Direction::ToClient, bytes);
        QVERIFY(!message.known());
        QCOMPARE(message.name(), "DDD_BeginPullDDD");
        QCOMPARE(message.bytes(), bytes);
        QCOMPARE(message.describe().child("undecoded")->size, 3U);
    }

    void aMalformedMessageSaysWhereAndHasNoBody() {
        Bytes bytes = Message::from(net::SetState{}).bytes();
        bytes.resize(10);
        const Message message = Message::decode(net::Direction::ToClient, bytes);
        QVERIFY(message.known() && !message.is<net::SetState>());
        QVERIFY(message.problem().starts_with("at offset 8"));
        QVERIFY(message.describe().child("guid") != nullptr);
    }

    void aClassIdHas31Bits() {
        net::CreateObject creation;
        creation.game.classId = 2'000'000'001;
        const Message read = Message::decode(net::Direction::ToClient, Message::from(creation).bytes());
        QCOMPARE(read.as<net::CreateObject>()->game.classId, 2'000'000'001U);
    }

    void aVeryLongTextHasALengthOf32Bits() {
        const Bytes bytes = Message::from(net::SystemChat{std::string(70000, 'a')}).bytes();
        QCOMPARE(Bytes(bytes.begin() + 4, bytes.begin() + 11), (Bytes{0xFF, 0xFF, 0x70, 0x11, 0x01, 0x00, 'a'}));
        for (const std::size_t size : {65534U, 65535U, 65536U, 70001U}) {
            const Message sent = Message::from(net::SystemChat{std::string(size, 'a'), net::ChatType::Tell});
            const Message read = Message::decode(net::Direction::ToClient, sent.bytes());
            QVERIFY(sent.bytes().size() % 4 == 0 && read.as<net::SystemChat>()->type == net::ChatType::Tell);
            QCOMPARE(read.as<net::SystemChat>()->text.size(), size);
        }
    }

    void sequencesWrap() {
        QVERIFY(net::isNewer(0, 0xFFFF) && net::isOlder(0xFFFF, 0) && !net::isNewer(7, 7));
        const net::ObjectSequences last{.position = 0xFFFF, .teleport = 0};
        QVERIFY(!net::isStale({.position = 0, .teleport = 0}, last));
        QVERIFY(net::isStale({.position = 0xFFFF, .teleport = 1}, last));
        QVERIFY(net::isStale({.position = 1, .teleport = 0xFFFF}, last));
    }

    void aRepeatedOpcodeOrBodyTypeBreaksAContract() {
        const auto brokenBy = [](const net::MessageKinds& more) -> QString {
            net::MessageKinds kinds = net::allKinds();
            kinds.insert(kinds.end(), more.begin(), more.end());
            try {
                const net::Registry registry(kinds);
            } catch (const std::logic_error& error) {
                return error.what();
            }
            return {};
        };
        QCOMPARE(brokenBy({}), "");
        net::MessageKind kind = *net::findKind(typeid(net::Talk));
        kind.opcode.inner = 0xFFFF;
        QCOMPARE(brokenBy({kind}), "another message has the body type of c2s 0xF7B1:0xFFFF");
        kind.type = &typeid(MessageTest);
        QCOMPARE(brokenBy({kind}), "");
        kind.opcode.inner = 0x0015;
        QCOMPARE(brokenBy({kind}), "two messages have the opcode c2s 0xF7B1:0x0015");
    }

    void refusalsAndBlowsAreExplained() {
        QCOMPARE(explain(net::ErrorCode{0x051B}, "Trade"), "You join the Trade channel.");
        QCOMPARE(explain(net::ErrorCode{0x7777}), "The server sent notice 0x7777.");
        QCOMPARE(explain(net::AccountBoot{" because it is resting"}),
                 "The server ended the session because it is resting.");
        QCOMPARE(explain(net::DefenderNotification{.attacker = "Rat", .damage = 1, .part = net::BodyPart::Foot}),
                 "Rat hits your foot for 1 point of slashing damage!");
    }

    void anOfferedPatchIsExplainedAndNotTaken() {
        const Message offer = Message::from(net::DatPatchOffer{2048, {{net::portalDat, 2073, {DataId(0x01000001)}}}});
        QVERIFY(explain(*offer.as<net::DatPatchOffer>()).find("never changes your files") != std::string::npos);
    }

    void damagedMessagesDecodeOrSayWhyNot() {
        std::mt19937 random(1);
        int decoded = 0;
        for (const Message& sound :
             {Message::from(dressedObject()), Message::from(describedPlayer(oneWindow())),
              Message::from(fullAppraisal()), Message::from(net::MoveToState{}), Message::from(net::UpdatePosition{}),
              Message::from(net::DatInterrogationResponse{.dats = {net::DatIterations::whole(net::cellDat, 982)}})}) {
            for (int i = 0; i < 500; ++i) {
                const Message message = Message::decode(sound.direction(), mutatedWireBytes(sound.bytes(), random));
                QCOMPARE(message.problem().empty(), message.bodyType() != typeid(void));
                QCOMPARE(message.describe().size, message.bytes().size());
                QVERIFY(message.redacted().withEventHeader({}, 1).withActionCounter(1).opcode() == message.opcode());
                decoded += message.problem().empty() ? 1 : 0;
            }
        }
        QVERIFY(decoded > 100 && decoded < 2900);
    }
};
PS_TEST_SUITE(MessageTest)

} // namespace ps::test

#include "MessageTest.moc"
