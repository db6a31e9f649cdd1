#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Appraisal.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Player.h"
#include "core/session/Journal.h"
#include "core/session/Recording.h"
#include "core/session/Replay.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

namespace ps::test {

class PrivacyTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_path = m_folder.filePath("trip.psrec");

    Bytes record(const session::Journal& journal, session::Privacy privacy) const {
        saveRecording(m_path, journal, demoData()->identity(), {}, privacy);
        return readFile(m_path);
    }

    /// In any letter case.
    static bool holds(const Bytes& bytes, const QByteArray& text) {
        return QByteArray(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes))
            .toLower()
            .contains(text.toLower());
    }

    /// The shortest message of a kind that is all zeros, but for the mark that begins an object's appearance.
    static net::Message blankOf(const net::MessageKind& kind) {
        std::vector<std::uint32_t> words{kind.opcode.outer};
        if (kind.opcode.inner) {
            words.resize(kind.opcode.outer == net::Opcode::gameEvent ? 3 : 2);
            words.push_back(*kind.opcode.inner);
        }
        Bytes header;
        Archive::writingTo(header).items({}, words, words.size());
        for (const Bytes& start : {Bytes{}, Bytes{0, 0, 0, 0, 0x11}}) {
            Bytes bytes = header;
            bytes.insert(bytes.end(), start.begin(), start.end());
            for (; bytes.size() < 400; bytes.push_back(0)) {
                if (net::Message message = net::Message::decode(kind.direction, bytes); message.problem().empty()) {
                    return message;
                }
            }
        }
        return {};
    }

    /// Writes a word into each empty text under `field` in turn, and names those where it outlasts redaction.
    static void listKeptTexts(const net::Message& blank, const Field& field, QStringList& kept) {
        for (const Field& child : field.children) {
            listKeptTexts(blank, child, kept);
        }
        if (field.value != FieldValue(std::string())) {
            return;
        }
        Bytes bytes = blank.bytes();
        bytes[field.offset] = field.size == 1 ? 2 : 4; // a room's text has two bytes a character
        bytes.insert(bytes.begin() + static_cast<std::ptrdiff_t>(field.offset + (field.size == 1 ? 1 : 2)),
                     {'h', 'u', 's', 'h'});
        const net::Message message = net::Message::decode(blank.direction(), bytes);
        QCOMPARE(qstr(message.problem()), "");
        if (holds(message.redacted().bytes(), "hush")) {
            kept.append(qformat("{} {}", message.name(), field.name));
        }
    }

    static net::Properties inscribed() {
        constexpr std::uint32_t fellowship = 10;
        constexpr std::uint32_t scribeAccount = 23;
        constexpr std::uint32_t unheardOf = 9999;
        net::Properties properties;
        properties.strings.set(net::property::stringLongDescription, "A plain sword");
        for (const std::uint32_t key : {net::property::stringInscription, fellowship, scribeAccount, unheardOf}) {
            properties.strings.set(key, "secret");
        }
        return properties;
    }

private slots:
    void onlyNamesAndTheGamesOwnWordsAreKept() {
        QStringList kept;
        for (const net::MessageKind& kind : net::allKinds()) {
            const net::Message blank = blankOf(kind);
            QVERIFY2(blank.problem().empty(), toString(kind.opcode).c_str());
            listKeptTexts(blank, blank.describe(), kept);
        }
        kept.sort();
        const QStringList allowed{
            "AllegianceInfoResponse motd_set_by",
            "AllegianceUpdate motd_set_by",
            "AttackerNotification defender",
            "BookDataResponse scribe_name",
            "BookPageDataResponse author_name",
            "ChannelBroadcast sender_name",
            "CharacterConfirmationRequest text",
            "CharacterCreate name",
            "CommunicationTransientString text",
            "CreateObject name",
            "DefenderNotification attacker",
            "EmoteText sender_name",
            "EvasionAttackerNotification defender",
            "EvasionDefenderNotification attacker",
            "FellowshipUpdateFellow name",
            "GetInscriptionResponse scribe_name",
            "HearRangedSpeech sender_name",
            "HearSpeech sender_name",
            "HouseProfile owner_name",
            "KillerNotification text",
            "PlayerKilled text",
            "QueryAgeResponse age",
            "QueryAgeResponse name",
            "ServerName name",
            "SetSquelchDB name",
            "SoulEmote sender_name",
            "Tell sender_name",
            "UpdateObject name",
            "VendorInfoEvent currency_name",
            "VictimNotification text",
        };
        QVERIFY2(kept == allowed, qPrintable(kept.join(", ")));
    }

    void optionalAndNestedTextsGoAndTheHeaderStays() {
        using net::Message;
        const net::PlayerOptions options{.timestampFormat = "secret", .windowLayout = {'s', 'e', 'c', 'r', 'e', 't'}};
        for (const Message& message :
             {Message::from(net::AccountBoot{" because of a secret"}), Message::from(net::AccountBanned{60, "secret"}),
              Message::from(net::Talk{"@passwd secret"}).withActionCounter(4),
              Message::from(net::Appraisal{.properties = inscribed()}).withEventHeader(ObjectId(2), 3),
              Message::from(net::PlayerDescription{.properties = inscribed(), .options = options}),
              Message::from(net::SystemChat{"You tell Borrec, \"secret\"", net::ChatType::OutgoingTell}),
              Message::from(net::SystemChat{"Invalid arguments for @teleloc: secret"}),
              Message::from(net::SystemChat{"secret", net::ChatType{99}})}) {
            const Message redacted = message.redacted();
            QVERIFY2(holds(message.bytes(), "secret") && !holds(redacted.bytes(), "secret"),
                     std::string(message.name()).c_str());
            QVERIFY(redacted.bodyType() == message.bodyType() && redacted.queue() == message.queue());
            QVERIFY(redacted.counter() == message.counter() && redacted.recipient() == message.recipient());
        }
    }

    void whatTheGameWroteStays() {
        const auto keeps = [](const auto& body, const char* text) {
            return holds(net::Message::from(body).redacted().bytes(), text);
        };
        QVERIFY(keeps(net::Appraisal{.properties = inscribed()}, "A plain sword"));
        QVERIFY(keeps(net::PlayerProperty<std::string>{.key = net::property::stringName, .value = "Borrec"}, "Borrec"));
        QVERIFY(keeps(net::SystemChat{"You resist the spell", net::ChatType::Magic}, "You resist the spell"));
        QVERIFY(keeps(net::SystemChat{"Unknown command: teleloc"}, "Unknown command: teleloc"));
    }

    void aBodyThatIsLeftOutIsNotCalledMalformed() {
        const net::Message options = net::Message::from(net::SetCharacterOptions{{.timestampFormat = "secret"}});
        const Bytes unknown{0xB0, 0xF7, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 0x24, 0, 0, 0, 's', 'e', 'c', 'r', 'e', 't'};
        for (const net::Message& message : {options, net::Message::decode(net::Direction::ToClient, unknown)}) {
            const net::Message redacted = message.redacted();
            QVERIFY(holds(message.bytes(), "secret") && !holds(redacted.bytes(), "secret"));
            QVERIFY(redacted.opcode() == message.opcode() && !redacted.known());
        }
        const Bytes friendsAsReleased{0xB0, 0xF7, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 0x21, 0, 0, 0};
        QVERIFY(!net::Message::decode(net::Direction::ToClient, friendsAsReleased).known());
    }

    /// Not on the local server, which names the character after the account.
    void aPrivateRecordingHasTheCharacterButNotTheAccount() {
        const net::CharacterList list{.characters = {{ClientRig::playerId, "Borrec"}}, .account = "Ledger77"};
        session::Journal journal(demoAssets());
        client::ClientState head;
        journal.apply(head, {client::Command(client::command::Begin{})});
        journal.apply(head, {client::event::Message{net::Message::from(list)}});
        journal.apply(head, {client::event::Message{net::Message::from(net::AccountBanned{60, "LEDGER77 cheats"})}});

        QVERIFY(holds(record(journal, session::Privacy::KeepAll), "ledger77"));
        const Bytes stripped = record(journal, session::Privacy::StripAccountAndChat);
        QVERIFY(holds(stripped, "Borrec") && !holds(stripped, "ledger77"));
    }

    void aPrivateRecordingHasNoChatAndReplaysToTheSamePosition() {
        Scripted play;
        QCOMPARE(play.run("say meet me at dawn; say /acehelp dusk; teleport 0xA9B40022; wait; move 0 4 30 4"), "");
        const Bytes whole = record(play.session.journal(), session::Privacy::KeepAll);
        const Bytes stripped = record(play.session.journal(), session::Privacy::StripAccountAndChat);
        for (const char* const words : {"at dawn", "acehelp"}) {
            QVERIFY2(holds(whole, words) && !holds(stripped, words), words);
        }
        Scripted replay(session::openReplay(m_path, *demoData()).source);
        QVERIFY(replay.readAll());
        QVERIFY(replay.session.present().position() == play.state().position());
    }
};

PS_TEST_SUITE(PrivacyTest)

} // namespace ps::test

#include "PrivacyTest.moc"
