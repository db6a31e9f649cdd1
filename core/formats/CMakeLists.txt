ps_add_layer(formats USES ps_audit PRIVATE Qt6::Gui)
