ps_add_layer(panels USES ps_viewport)

# The manual is compiled in. Its pictures are apart, so that an edit to a page does not compile them again.
file(GLOB manual_pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB manual_pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(ps_panels manual_pages BASE ${PROJECT_SOURCE_DIR} FILES ${manual_pages} PREFIX /manual)
qt_add_resources(ps_panels manual_pictures BASE ${PROJECT_SOURCE_DIR} FILES ${manual_pictures} PREFIX /manual
    OPTIONS --no-compress)
