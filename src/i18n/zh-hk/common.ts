export const common = {
  close: '關閉',
  done: '完成',
  retry: '重試',
  loading: '載入中…',
  continue: '繼續',
  weChatQrAlt: '我們的微信二維碼',
  weChatClose: '關閉',
};
