#include "core/net/CredentialWarnings.h"

#include "core/base/QtText.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class CredentialWarningsTest : public QObject {
    Q_OBJECT

private slots:
    void whatTheGameCanWriteGivesNoWarning() {
        QVERIFY(net::accountWarning("Zoë?€").empty());
        QVERIFY(net::passwordWarning("Zoë?€").empty());
    }

    void anAccountsCharactersAreNamedAndAPasswordsAreNot() {
        QVERIFY(qstr(net::accountWarning("Łukasz")).contains("“Ł”"));
        QVERIFY(qstr(net::passwordWarning("пароль")).contains("question marks"));
        QVERIFY(net::passwordWarning("пароль") == net::passwordWarning("a密"));
    }
};

PS_TEST_SUITE(CredentialWarningsTest)

} // namespace ps::test

#include "CredentialWarningsTest.moc"
