#include "core/net/messages/WeenieErrors.h"
#include "tests/support/TestSuite.h"

#include <set>

namespace ps::test {

class NoticesTest : public QObject {
    Q_OBJECT

private slots:
    void everyKnownCodeHasASentenceOfItsOwnThatKeepsTheText() {
        std::multiset<std::string> sentences;
        int silent = 0;
        for (std::uint32_t code = 0; code < 0x600; ++code) {
            const std::string sentence = explain(net::ErrorCode{code}, "Quill");
            if (sentence.empty()) {
                ++silent;
            } else if (!sentence.starts_with("The server sent notice")) {
                QVERIFY2(sentence.find("Quill") != std::string::npos, sentence.c_str());
                QVERIFY2(sentence.find('_') == std::string::npos, sentence.c_str());
                QVERIFY2(sentence == "Quill" || !sentences.contains(sentence), sentence.c_str());
                sentences.insert(sentence);
            }
        }
        QCOMPARE(silent, 7);
        QCOMPARE(sentences.size(), 473U);
    }

    void refusalsAreToldFromNews() {
        for (const std::uint32_t refusal : {0x001DU, 0x0036U, 0x045CU, 0x04C9U, 0x055DU}) {
            QVERIFY(isRefusal(net::ErrorCode{refusal}));
        }
        for (const std::uint32_t other : {0x0000U, 0x003CU, 0x004AU, 0x04F7U, 0x051BU, 0x055EU, 0x7777U}) {
            QVERIFY(!isRefusal(net::ErrorCode{other}));
        }
    }
};
PS_TEST_SUITE(NoticesTest)

} // namespace ps::test

#include "NoticesTest.moc"
