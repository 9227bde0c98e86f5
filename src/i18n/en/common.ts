export const common = {
  close: 'Close',
  done: 'Done',
  retry: 'Try again',
  loading: 'Loading…',
  continue: 'Continue',
  weChatQrAlt: 'QR code of our WeChat account',
  weChatClose: 'Close',
  suggestions: 'Suggestions',
  suggestionsNone: 'No suggestions',
  suggestionsFound_one: '{count} suggestion',
  suggestionsFound_other: '{count} suggestions',
};
