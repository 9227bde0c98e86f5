export const common = {
  close: '關閉',
  done: '完成',
  retry: '重試',
  loading: '載入中…',
  continue: '繼續',
  weChatQrAlt: '我們的微信二維碼',
  weChatClose: '關閉',
  suggestions: '搜尋建議',
  suggestionsNone: '沒有搜尋建議',
  suggestionsFound_one: '{count} 項搜尋建議',
  suggestionsFound_other: '{count} 項搜尋建議',
};
