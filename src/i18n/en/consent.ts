export const consent = {
  consentPanelText: 'Choose which cookies we may use. You can change your mind here at any time.',
  consentSave: 'Save choices',
  consentPrivacySignal:
    'Your browser asks sites not to share your data, so this stays off unless you switch it on.',
  C0001: 'Strictly necessary',
  C0001Text: 'These keep you signed in and remember your choices. They are always on.',
  C0002: 'Performance',
  C0002Text: 'These count visits, so that we can see what works and improve it.',
  C0003: 'Functional',
  C0003Text: 'These adapt the website to you from one visit to the next.',
  C0004: 'Targeting',
  C0004Text: 'These let us and our partners show advertising that fits your interests.',
};
