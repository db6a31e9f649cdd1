#include "core/session/Keychain.h"

#include "core/base/QtText.h"
#include "core/net/link/ServerLink.h"

#include <qt6keychain/keychain.h>

namespace ps::session {
namespace {

std::string keychainProblem(const QKeychain::Job& job) {
    switch (job.error()) {
    case QKeychain::NoError:
    case QKeychain::EntryNotFound: return {};
    case QKeychain::AccessDeniedByUser:
    case QKeychain::AccessDenied: return "Access to the keychain was denied.";
    case QKeychain::CouldNotDeleteEntry: return "The keychain would not delete it.";
    default: return fmt::format("This system has no working keychain; asking for one gave \"{}\".", job.errorString());
    }
}

class SystemKeychain : public Keychain {
public:
    void read(const std::string& key, QObject& context, Reply reply) override {
        start(new QKeychain::ReadPasswordJob(service), key, context, std::move(reply));
    }

    void write(const std::string& key, const std::string& password, QObject& context, Reply reply) override {
        auto* job = new QKeychain::WritePasswordJob(service);
        job->setTextData(qstr(password));
        start(job, key, context, std::move(reply));
    }

    void erase(const std::string& key, QObject& context, Reply reply) override {
        start(new QKeychain::DeletePasswordJob(service), key, context, std::move(reply));
    }

private:
    static constexpr const char* service = "Portalscope";

    /// A job deletes itself when it is done.
    static void start(QKeychain::Job* job, const std::string& key, QObject& context, Reply reply) {
        job->setKey(qstr(key));
        job->setInsecureFallback(false);
        QObject::connect(job, &QKeychain::Job::finished, &context, [job, reply = std::move(reply)] {
            Answer answer{.problem = keychainProblem(*job)};
            const auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(job);
            if (reading != nullptr && job->error() == QKeychain::NoError) {
                answer.password = reading->textData().toStdString();
            }
            reply(answer);
        });
        job->start();
    }
};

} // namespace

std::string keychainKey(const net::ServerAddress& server, const std::string& account) {
    return qformat("{}@{}", account, server).toLower().toStdString();
}

std::unique_ptr<Keychain> systemKeychain() {
    if (qEnvironmentVariableIsSet("PORTALSCOPE_NO_KEYCHAIN")) {
        return nullptr;
    }
    return std::make_unique<SystemKeychain>();
}

} // namespace ps::session
