find_package(OpenAL REQUIRED)

ps_add_layer(audio USES ps_dat PRIVATE OpenAL::OpenAL)
