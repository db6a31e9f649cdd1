find_package(Qt6Keychain REQUIRED)

ps_add_layer(session USES ps_client PRIVATE qt6keychain)
