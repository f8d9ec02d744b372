@param gavel.server.web.Frame frame
<input type="hidden" name="key" value="${frame.formKey()}">
