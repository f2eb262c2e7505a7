"""Fieldpress. The `fieldpress` command and its file formats are the public interface; these modules are not."""
