// A clang-tidy plugin. Version 19 runs every check over Qt's and the standard library's headers, which takes most of
// its time, and then drops what it found there. This keeps the checks to our own declarations.

#include <clang-tidy/ClangTidyCheck.h>
#include <clang-tidy/ClangTidyModule.h>
#include <clang-tidy/ClangTidyModuleRegistry.h>

namespace {

using clang::ast_matchers::MatchFinder;

class OwnCodeOnly : public clang::tidy::ClangTidyCheck {
public:
    using ClangTidyCheck::ClangTidyCheck;

    /// The unit is matched before anything in it is visited.
    void registerMatchers(MatchFinder* finder) override {
        finder->addMatcher(clang::ast_matchers::translationUnitDecl(), this);
    }

    void check(const MatchFinder::MatchResult& match) override {
        std::vector<clang::Decl*> own;
        for (clang::Decl* declaration : match.Context->getTranslationUnitDecl()->decls()) {
            const clang::SourceLocation place = declaration->getLocation();
            if (place.isValid() && !match.SourceManager->isInSystemHeader(place)) {
                own.push_back(declaration);
            }
        }
        match.Context->setTraversalScope(own);
    }
};

class Module : public clang::tidy::ClangTidyModule {
public:
    void addCheckFactories(clang::tidy::ClangTidyCheckFactories& factories) override {
        factories.registerCheck<OwnCodeOnly>("portalscope-own-code-only");
    }
};

const clang::tidy::ClangTidyModuleRegistry::Add<Module> registration("portalscope", "Portalscope's lint");

} // namespace
