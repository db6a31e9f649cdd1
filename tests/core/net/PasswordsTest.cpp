#include "core/net/Passwords.h"

#include "core/net/messages/Chat.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class PasswordsTest : public QObject {
    Q_OBJECT

private slots:
    void aCommandIsToldFromAMention() {
        for (const char* const line :
             {"@passwd a b", " /PassWd\ta b", "@accountcreate a b", "@sudo accountcreate a b"}) {
            QVERIFY2(net::isPasswordCommand(line), line);
            QVERIFY2(net::typedWithoutPassword(line).ends_with("***"), line);
        }
        for (const char* const line :
             {"@tell Bo, try @passwd a b", "try @passwd a b", "@passwds a", "passwd a b", ""}) {
            QVERIFY2(!net::isPasswordCommand(line), line);
        }
    }

    void aMentionIsStarredOutInATellAndItsEchoesButNotInHelp() {
        const auto kept = []<class Body>(const Body& body) {
            return net::withoutPassword(net::Message::from(body)).template as<Body>()->text;
        };
        QCOMPARE(kept(net::Tell{"try @passwd a b", "Bo"}), "try @passwd ***");
        QCOMPARE(kept(net::HearTell{"try @passwd a b", "Ann"}), "try @passwd ***");
        QCOMPARE(kept(net::HearEmote{{}, "Ann", "types @ sudo  PASSWD a b"}), "types @ sudo  PASSWD ***");
        QCOMPARE(kept(net::HearSpeech{"try @passwd a b", "Ann"}), "try @passwd ***");
        QCOMPARE(kept(net::SystemChat{"You tell Bo, \"@passwd a b\""}), "You tell Bo, \"@passwd ****");
        QCOMPARE(kept(net::SystemChat{"@passwd - Changes it."}), "@passwd - Changes it.");
    }

    void aTellThatMentionsACommandGoesOutWholeAndIsNotJournalled() {
        Scripted play;
        QCOMPARE(play.run("wait 1"), "");
        play.session.post(client::command::Say{"@tell " + play.state().avatar()->name() + ", try @passwd hunter2"});
        QVERIFY(describe(play.session.waiting().back()).ends_with("try @passwd ***"));
        QCOMPARE(play.run("wait 1"), "");
        QVERIFY(play.hasHeard("try @passwd hunter2") && !play.hasHeard("Unknown command"));
    }
};
PS_TEST_SUITE(PasswordsTest)

} // namespace ps::test

#include "PasswordsTest.moc"
