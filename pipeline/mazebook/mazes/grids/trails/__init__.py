"""Winding paths between clearings."""
